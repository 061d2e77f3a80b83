import { useMemo, useState } from "preact/hooks";
import { allChallenges } from "../game/catalog";
import { type Kind, LEVELS, makesChallenges, SIZED, sizesOf, usualKind } from "../game/recipes";
import { text } from "../text";
import { familyTitle } from "./challenge";
import { Button } from "./parts/Button";
import { Select } from "./parts/Select";

export function SizeAndLevel({ kind, choose }: { kind: Kind; choose(kind: Kind): void }) {
  return (
    <>
      {kind.size !== null && (
        <Select
          class="generated-size"
          label={text.play.size}
          value={kind.size}
          options={sizesOf(kind.family)}
          show={text.play.sizeOption}
          choose={(size) => choose({ ...kind, size })}
        />
      )}
      <Select
        label={text.maker.level}
        value={kind.level}
        options={LEVELS}
        show={(level) => text.gallery.levels[level]}
        choose={(level) => choose({ ...kind, level })}
      />
    </>
  );
}

/** Chooses what to generate. */
export function KindForm({ initial, start }: { initial: Kind; start(kind: Kind): void }) {
  const [kind, setKind] = useState(initial);
  const families = useMemo(() => {
    const tilings = allChallenges().filter(makesChallenges);
    const known = [...Object.keys(SIZED), ...tilings.map(({ id }) => id)];
    // Another day's calendar is not in the gallery.
    return [...new Set([...known, initial.family])];
  }, [initial.family]);
  return (
    <div class="kind-form">
      <Select
        class="family"
        label={text.maker.family}
        value={kind.family}
        options={families}
        show={familyTitle}
        choose={(family) => setKind(usualKind(family, kind.level))}
      />
      <SizeAndLevel kind={kind} choose={setKind} />
      <Button label={text.maker.start} icon="dice" look="primary" run={() => start(kind)} />
    </div>
  );
}
