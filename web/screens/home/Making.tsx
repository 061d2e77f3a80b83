import { BOOKLET_LINK, editLink, MAKE_LINK, PASTE_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { home } from "../../text/around";
import { LinkCard, LinkCards } from "./LinkCard";
import { OwnCards } from "./OwnCards";
import { Page } from "./Page";

/** The ways to a puzzle of the player's own, and those made so far. */
export function Making({ services }: { services: Services }) {
  return (
    <Page link={MAKE_LINK} title={home.doors.make.title}>
      <LinkCards wide>
        <LinkCard href={editLink()} icon="pencil" title={text.own.make} about={home.drawAbout} />
        <LinkCard href={PASTE_LINK} icon="copy" title={text.own.paste} about={home.pasteAbout} />
        <LinkCard href={BOOKLET_LINK} icon="print" title={home.booklet} about={home.bookletAbout} />
      </LinkCards>
      <OwnCards services={services} />
    </Page>
  );
}
