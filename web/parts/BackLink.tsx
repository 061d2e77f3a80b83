import { text } from "../text";
import { originLink } from "../ui/back";
import { useControl } from "../ui/budget";
import { Icon } from "../ui/Icon";
import { GALLERY_LINK } from "./links";

/** The page that the player came from, or else the home screen. */
export const wayBack = (): string => originLink() ?? GALLERY_LINK;

export function BackLink({ to = wayBack() }: { to?: string }) {
  useControl();
  return (
    <a class="button bare" href={to} aria-label={text.back}>
      <Icon name="back" />
    </a>
  );
}
