import { useMemo, useState } from "preact/hooks";
import { familyOf } from "../../families";
import examples from "../../generated/guide.json";
import type { GuideExample } from "../../generated/messages";
import { text } from "../../text";
import { teaching, techniques } from "../../text/teaching";
import { Button } from "../../ui/Button";
import { goTo, renameTo } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { Missing } from "../Missing";
import { GALLERY_LINK, guideLink, route, routeOf } from "../route";
import { framesOf, summary } from "./frames";
import { PAGES, type Page } from "./guidePages";
import { pictureOf } from "./pictures";
import { Saying } from "./Saying";
import { wordsOf } from "./sentences";
import { Walk } from "./Walk";

/** All pages share one entry of the history, so that Back leads straight to the game. */
function turnToPage(page: string) {
  renameTo(guideLink(page));
  route.value = routeOf(location.hash);
}

function leave() {
  if (history.state?.canGoBack) history.back();
  else goTo(GALLERY_LINK);
}

function Example({ page, example }: { page: Page; example: GuideExample }) {
  const { position, deduction } = example;
  const [at, turnTo] = useState(0);
  const frames = useMemo(
    () => [
      summary("look", [deduction]),
      ...framesOf([deduction], false),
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

export function Guide({ address }: { address: string }) {
  const page = address === guideLink() ? PAGES[0] : PAGES.find((one) => guideLink(one) === address);
  const example = (examples as GuideExample[]).find(({ deduction }) => deduction.rule === page);
  useTitle(text.pageTitle(page ? techniques.names[page] : text.hints.guide));
  if (!page || !example) return <Missing title={teaching.guide.missing} body={text.missing.body} />;
  const next = PAGES[(PAGES.indexOf(page) + 1) % PAGES.length];
  return (
    <div class="play guide">
      <header>
        <Button label={teaching.guide.back} icon="back" look="bare" run={leave} />
        <h1>{teaching.guide.title}</h1>
        <select
          aria-label={teaching.guide.choose}
          value={page}
          onChange={({ currentTarget }) => turnToPage(currentTarget.value)}
        >
          {PAGES.map((one) => (
            <option key={one} value={one}>
              {techniques.names[one]}
            </option>
          ))}
        </select>
        <Button label={teaching.guide.next} icon="right" look="bare" run={() => turnToPage(next)} />
      </header>
      <main>
        <Example key={page} page={page} example={example} />
      </main>
    </div>
  );
}
