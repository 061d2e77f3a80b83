/** Many puzzles as one document, to print or to save. */
import { signal, useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BackLink } from "../../parts/BackLink";
import ledgerStyles from "../../parts/ledger.module.css";
import { BOOKLET_LINK, MAKE_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import type { Open } from "../../play/route";
import { hashOf } from "../../storage/identity";
import { text } from "../../text";
import { home, making } from "../../text/around";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { renameTo, visit } from "../../ui/back";
import { download } from "../../ui/download";
import { useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ignoreSecondTap } from "../../ui/secondTap";
import { useSettled } from "../../ui/settled";
import styles from "./booklet.module.css";
import { changed, levelsBetween, linkTo, readChoices } from "./choices";
import { Form } from "./Form";
import { type Errand, gatherNew, gatherOwn } from "./gather";
import { findKind } from "./kinds";
import { Outcome } from "./Outcome";
import { asOneFile, Paper } from "./Paper";
import { Press } from "./press";

const words = sharing.booklet;

const TYPING_MILLISECONDS = 400;

// These outlive the screen: its door leads back to the last choices, and to other puzzles.
const chosen = signal(readChoices(""));
const earlier = new Set<string>();

function Booklet({ services: { own, solver } }: { services: Services }) {
  const choices = chosen.value;
  const { from, to, count, perPage, colour, codes } = choices;
  const kind = findKind(choices.kind);
  const owned = useComputed(() => own.all()).value;
  const picked = kind ? [] : owned.filter(({ id }) => choices.picked.includes(id)).reverse();
  const wanted = kind ? count : picked.length;

  const typed = useSettled(choices.title, TYPING_MILLISECONDS);
  const usualTitle = kind?.title ?? words.usualTitle;
  const looks = { title: typed.trim() || usualTitle, perPage, colour, codes };
  const press = useMemo(() => new Press(solver, looks), []);
  const printable = press.printable.value;
  const actions = useRef<HTMLDivElement>(null);

  // A browser names the PDF after the page.
  useTitle(printable ? looks.title : text.pageTitle(home.booklet));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    ignoreSecondTap();
  }, []);
  const link = linkTo({ ...choices, title: typed });
  useLayoutEffect(() => {
    if (location.hash.startsWith(BOOKLET_LINK)) renameTo(link);
  }, [link, visit.value]);
  // The booklet on show is always of the puzzles that the controls ask for.
  const versions = picked.map(({ id, changed }) => `${id} ${changed}`).join();
  useLayoutEffect(() => () => press.clear(), [kind, from, to, count, versions]);
  useLayoutEffect(() => void press.restyle(looks), Object.values(looks));

  async function gather(errand: Errand) {
    if (!kind) return gatherOwn(picked, errand);
    const batch = await gatherNew({ kind, levels: levelsBetween(choices), count }, earlier, errand);
    for (const { position } of batch.puzzles) earlier.add(hashOf(position));
    return batch;
  }

  function make() {
    void press.make(gather);
  }

  const isReady = press.stage.value === "done" && typed === choices.title;
  useEffect(() => {
    if (printable) actions.current?.scrollIntoView({ block: "nearest" });
  }, [!printable]);

  return (
    <div class={`${ledgerStyles.ledger} ${styles.booklet}`}>
      <header>
        <BackLink to={MAKE_LINK} />
        <h1>{home.booklet}</h1>
      </header>
      <main>
        <section class={styles.controls}>
          <Form
            choices={choices}
            change={(change) => {
              chosen.value = changed(chosen.value, change);
            }}
            owned={owned}
            usualTitle={usualTitle}
          />
          <div ref={actions} class={styles.actions}>
            {/* One button for all three, so that it keeps the focus. */}
            {press.isBusy.value && !printable ? (
              <Button label={making.cancel} once run={() => press.clear()} />
            ) : printable && kind ? (
              <Button label={words.others} icon="dice" once run={make} />
            ) : (
              <Button
                label={words.make}
                icon="book"
                look={printable ? "plain" : "primary"}
                disabled={wanted === 0}
                once
                run={make}
              />
            )}
            {printable && (
              <>
                <Button
                  label={sharing.share.print}
                  icon="print"
                  look="primary"
                  disabled={!isReady}
                  once
                  run={() => print()}
                />
                <Button
                  label={words.save}
                  icon="file"
                  disabled={!isReady}
                  run={() => download(`${words.fileName}.html`, asOneFile(printable))}
                />
              </>
            )}
          </div>
          <Outcome press={press} solver={solver} wanted={wanted} />
        </section>
        {printable ? (
          <Paper printable={printable} />
        ) : (
          <div class={styles.blank}>
            <Icon name="print" />
            <p>{words.about}</p>
          </div>
        )}
      </main>
    </div>
  );
}

export const open: Open = ([query], services) => {
  if (query !== undefined) chosen.value = readChoices(query);
  return <Booklet services={services} />;
};
