import { useMemo, useState } from "preact/hooks";
import { familyOf } from "../../families";
import type { GuidePage } from "../../families/family";
import examples from "../../generated/guide.json";
import type { GuideExample } from "../../generated/messages";
import { GALLERY_LINK, guideLink } from "../../parts/links";
import { Missing } from "../../parts/Missing";
import styles from "../../play/play.module.css";
import type { Open } from "../../play/route";
import { framesOf, summary } from "../../teach/frames";
import { PAGES } from "../../teach/guidePages";
import { pictureOf } from "../../teach/pictures";
import { Saying } from "../../teach/Saying";
import { wordsOf } from "../../teach/sentences";
import { Walk } from "../../teach/Walk";
import walkStyles from "../../teach/walk.module.css";
import { teaching, techniques, text } from "../../text";
import { Button } from "../../ui/Button";
import { goBack, renameTo, reopen, visit } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Select } from "../../ui/Select";

/** All pages share one entry of the history, so that Back leads straight to the game. */
function turnToPage(page: string) {
  renameTo(guideLink(page));
  reopen();
}

function Example({ page, example }: { page: GuidePage; example: GuideExample }) {
  const { position, deduction } = example;
  const [at, turnTo] = useState(0);
  const frames = useMemo(
    () => [
      summary("look", [deduction]),
      ...framesOf(position.puzzle, [deduction], false),
      summary("outcome", [deduction]),
    ],
    [deduction],
  );
  const { said, shown } = wordsOf(position, frames[at]);
  const rules = at === 0 ? familyOf(position.puzzle).words.rules(position.puzzle) : undefined;
  return (
    <Walk
      position={position}
      advice={pictureOf(position, frames[at])}
      at={at}
      count={frames.length}
      turnTo={turnTo}
      lead={<p>{teaching.guide.ideas[page]}</p>}
      middle={<span>{teaching.frameCount(at, frames.length)}</span>}
    >
      <Saying said={said} shown={shown} prompt={rules} />
    </Walk>
  );
}

function Guide({ address }: { address: string }) {
  const page = address === guideLink() ? PAGES[0] : PAGES.find((one) => guideLink(one) === address);
  const example = (examples as GuideExample[]).find(({ deduction }) => deduction.rule === page);
  useTitle(text.pageTitle(page ? techniques.names[page] : text.hints.guide));
  if (!page || !example) return <Missing title={teaching.guide.missing} />;
  const next = PAGES[(PAGES.indexOf(page) + 1) % PAGES.length];
  return (
    <div class={`${styles.play} ${walkStyles.guide}`}>
      <header>
        <Button
          label={teaching.guide.back}
          icon="back"
          look="bare"
          run={() => goBack(GALLERY_LINK)}
        />
        <h1 class="clipped">{teaching.guide.title}</h1>
        <Select<GuidePage>
          label={teaching.guide.choose}
          value={page}
          options={PAGES}
          show={(one) => techniques.names[one]}
          choose={turnToPage}
        />
        <Button label={teaching.guide.next} icon="right" look="bare" run={() => turnToPage(next)} />
      </header>
      <main>
        <Example key={page} page={page} example={example} />
      </main>
    </div>
  );
}

export const open: Open = () => <Guide address={visit.peek().address} />;
