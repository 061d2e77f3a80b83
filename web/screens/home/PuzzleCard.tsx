import { isExhibit } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { familyOf } from "../../families";
import { text } from "../../text";
import { Icon } from "../../ui/Icon";
import { wordsOf } from "../challenge";
import { Sample } from "../Picture";
import { playLink } from "../route";

const kindOf = ({ puzzle }: Challenge): string => familyOf(puzzle).words.name(puzzle);

interface Props {
  challenge: Challenge;
  solved?: boolean;
  hidden?: boolean;
}

export function PuzzleCard({ challenge, solved, hidden }: Props) {
  const { card, puzzle, given } = challenge;
  const { title, about } = wordsOf(challenge);
  return (
    <li hidden={hidden}>
      <a class="card" href={playLink(card)}>
        <div class="card-picture">
          <Sample puzzle={puzzle} given={given} />
        </div>
        <h4>{title}</h4>
        <p class="card-kind">{isExhibit(challenge) ? text.gallery.exhibit : kindOf(challenge)}</p>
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
