import { isExhibit } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { boardsOf, coverOf } from "../../catalog/toys";
import { familyOf } from "../../families";
import { text } from "../../text";
import { home } from "../../text/home";
import { Icon } from "../../ui/Icon";
import { wordsOf } from "../challenge";
import { Sample } from "../Picture";
import { playLink } from "../route";

function kindOf({ card, puzzle }: Challenge, isCover?: boolean): string {
  const kind = familyOf(puzzle).words.name(puzzle);
  const { length } = boardsOf(card).filter((board) => coverOf(board) === coverOf(card));
  const more = coverOf(card) === "calendar" ? home.editions : home.boards;
  return isCover && length > 1 ? `${kind} · ${more(length)}` : kind;
}

interface Props {
  challenge: Challenge;
  solved?: boolean;
  hidden?: boolean;
  /** It stands for all the boards of its toy. */
  isCover?: boolean;
}

export function PuzzleCard({ challenge, solved, hidden, isCover }: Props) {
  const { card, puzzle, given } = challenge;
  const { title, about } = wordsOf(challenge);
  return (
    <li hidden={hidden}>
      <a class="card" href={playLink(card)}>
        <div class="card-picture">
          <Sample puzzle={puzzle} given={given} />
        </div>
        <h4>{title}</h4>
        <p class="card-kind">
          {isExhibit(challenge) ? text.gallery.exhibit : kindOf(challenge, isCover)}
        </p>
        <p class="card-about">{about}</p>
        {solved && (
          <p class="card-solved">
            <Icon name="check" /> {text.gallery.solved}
          </p>
        )}
      </a>
    </li>
  );
}
