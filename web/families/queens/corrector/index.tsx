import { Marks, markEach } from "../../../board/Marks";
import { cellKey, withCell } from "../../../core/cells";
import type { Corrector } from "../../../desk/corrector";
import { upTo } from "../../../desk/desk";
import { Swatch } from "../../../desk/Swatch";
import limits from "../../../generated/limits.json";
import type { Cell, QueensPuzzle } from "../../../generated/messages";
import { text } from "../../../text";
import { pictures } from "../../../text/pictures";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Select } from "../../../ui/Select";
import { Crosses, Queen, RegionLetters, Regions } from "../art";
import { regionColours } from "../colours";
import queensStyles from "../queens.module.css";
import { hasStars, regionNames, starsOf } from "../rules";
import {
  MARKS,
  markAt,
  queensOf,
  settled,
  withMark,
  withNewRegion,
  withRegion,
} from "./corrections";
import styles from "./corrector.module.css";

const words = pictures.queens;

const inCorner = ([row, column]: Cell) =>
  `translate(${column + 0.24} ${row + 0.24}) scale(0.52) translate(${-column} ${-row})`;

export const corrector: Corrector<QueensPuzzle> = {
  frame: ({ size }) => [size, size],
  takesCorners: true,

  Overlay({ position, layout, doubtful, chosen }) {
    const { puzzle, crosses = [] } = position;
    const shown = (cells: Cell[]) => (chosen ? withCell(cells, chosen, false) : cells);
    return (
      <g class={queensStyles.overlay}>
        <Regions puzzle={puzzle} />
        <RegionLetters puzzle={puzzle} />
        {/* Small and in a corner, so that the picture's own mark shows beside it. */}
        {shown(crosses).map((cell) => (
          <g key={cellKey(cell)} transform={inCorner(cell)}>
            <Crosses puzzle={puzzle} cells={[cell]} />
          </g>
        ))}
        {shown(queensOf(position)).map((cell) => (
          <g key={cellKey(cell)} transform={inCorner(cell)}>
            <Queen puzzle={puzzle} at={[cell[1], cell[0]]} />
          </g>
        ))}
        <Marks layout={layout} marks={markEach("trouble", doubtful)} />
        <Marks layout={layout} marks={markEach("look", chosen ? [chosen] : [])} />
      </g>
    );
  },

  Choices({ position, cell, colour, change }) {
    const { puzzle } = position;
    const colours = regionColours(puzzle);
    return (
      <>
        <div class={`flow ${styles.choices} ${styles.marks}`}>
          {MARKS.map((mark) => (
            <Button
              key={mark}
              label={words.marks[mark === "queen" && hasStars(puzzle) ? "star" : mark]}
              pressed={markAt(position, cell) === mark}
              run={() => change(withMark(position, cell, mark))}
            />
          ))}
        </div>
        <p class="aside">{words.itsRegion}</p>
        <div class={`flow ${styles.choices}`}>
          {regionNames(puzzle).map((name, at) => (
            <Swatch
              key={name}
              label={words.region(name)}
              colour={colours[at]}
              pressed={puzzle.regions?.[cell[0]][cell[1]] === name}
              run={() => change(withRegion(position, cell, name))}
            >
              <span>{name}</span>
            </Swatch>
          ))}
          <Swatch label={words.newRegion} run={() => change(withNewRegion(position, cell, colour))}>
            <Icon name="plus" />
          </Swatch>
        </div>
      </>
    );
  },

  Options({ position, change }) {
    const { stars: _, ...plain } = position.puzzle;
    return (
      <Select
        label={words.stars}
        value={starsOf(position.puzzle)}
        options={upTo(limits.stars, 1)}
        show={words.starsOption}
        choose={(stars) => change({ ...position, puzzle: stars > 1 ? { ...plain, stars } : plain })}
      />
    );
  },

  describe(position, cell) {
    const { puzzle } = position;
    const mark = markAt(position, cell);
    return [
      text.spoken.region(puzzle.regions?.[cell[0]][cell[1]] ?? ""),
      mark === "queen" && (hasStars(puzzle) ? text.stars.inCell : text.spoken.queen),
      mark === "cross" && text.spoken.crossed,
    ];
  },

  lack(puzzle) {
    const { length } = regionNames(puzzle);
    if (length === puzzle.size) return null;
    return (length < puzzle.size ? words.tooFew : words.tooMany)(length, puzzle.size);
  },

  settled,
};
