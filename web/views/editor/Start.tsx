import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Picture } from "../../board/Picture";
import { blankFile, KINDS, type Kind } from "../../editor/draft";
import { allChallenges, findChallenge } from "../../game/catalog";
import type { OwnPuzzles } from "../../game/ownPuzzles";
import { sampleMoves } from "../../game/sample";
import type { PuzzleFile } from "../../generated/messages";
import { text } from "../../text";
import { kindOf } from "../../text/describe";
import { editor } from "../../text/editor";
import { wordsOf } from "../challenge";
import { Button } from "../parts/Button";
import { useTitle } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { Select } from "../parts/Select";
import { editLink, GALLERY_LINK } from "../route";

const MODELS: Record<Kind, string> = {
  regions: "regions-6",
  square: "pentominoes-6x10",
  edges: "heads-and-tails",
  queens: "blocked-queens",
  hex: "tetrahexes",
  triangle: "hexiamonds",
  cube: "soma-cube",
};

function KindCard({ kind, choose }: { kind: Kind; choose(): void }) {
  const puzzle = findChallenge(MODELS[kind])?.puzzle;
  return (
    <li>
      <button type="button" class="card" onClick={choose}>
        <span class="card-picture">
          {puzzle && <Picture puzzle={puzzle} given={[]} moves={sampleMoves(puzzle, [])} solid />}
        </span>
        {text.gallery.kinds[kind]}
      </button>
    </li>
  );
}

/** Asks what to make: a blank puzzle of some kind, or a copy of one that exists. */
export function Start({ own, notice }: { own: OwnPuzzles; notice?: string }) {
  const originals = useMemo((): PuzzleFile[] => {
    const catalogue = allChallenges().map((challenge) => ({
      title: wordsOf(challenge).title,
      about: "",
      position: { puzzle: challenge.puzzle, given: challenge.given, moves: [] },
    }));
    return [...own.all().map(({ file }) => file), ...catalogue];
  }, [own]);
  const [original, setOriginal] = useState(0);
  const begin = (file: PuzzleFile) => location.assign(editLink(own.add(file)));
  useTitle(text.pageTitle(text.own.make));
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <main class="gallery editor-start">
      <header>
        <a class="button bare" href={GALLERY_LINK} aria-label={text.play.gallery}>
          <Icon name="back" />
        </a>
        <h1>{text.own.make}</h1>
      </header>
      {notice && <p role="alert">{notice}</p>}
      <h2>{editor.start.question}</h2>
      <ul>
        {KINDS.map((kind) => (
          <KindCard key={kind} kind={kind} choose={() => begin(blankFile(kind))} />
        ))}
      </ul>
      <h2>{editor.start.existing}</h2>
      <div class="toolbar">
        <Select
          label={editor.start.existing}
          value={original}
          options={[...originals.keys()]}
          show={(at) =>
            originals[at].title || text.gallery.kinds[kindOf(originals[at].position.puzzle)]
          }
          choose={(at) => setOriginal(at)}
        />
        <Button label={editor.start.copy} icon="pencil" run={() => begin(originals[original])} />
      </div>
    </main>
  );
}
