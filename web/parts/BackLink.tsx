import { text } from "../text";
import { Icon } from "../ui/Icon";
import { GALLERY_LINK } from "./links";

export function BackLink() {
  return (
    <a class="button bare" href={GALLERY_LINK} aria-label={text.play.gallery}>
      <Icon name="back" />
    </a>
  );
}
