import { useState } from "preact/hooks";
import { findChallenge } from "../../catalog/catalog";
import type { CatalogId } from "../../generated/messages";
import { text } from "../../text";
import { home } from "../../text/home";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { bringPicture } from "../picture/bring";
import { editLink } from "../route";
import { PuzzleCard } from "./PuzzleCard";
import "./stuck.css";

const words = text.own.stuck;

/** The catalogue's puzzles that are sold in shops. */
const TOYS: CatalogId[] = [
  "twelve-pieces",
  "twelve-more-pieces",
  "calendar",
  "pentominoes-6x10",
  "soma-cube",
];

function Toys({ onClose }: { onClose(): void }) {
  const [toys] = useState(() => TOYS.flatMap((id) => findChallenge(id) ?? []));
  return (
    <Dialog title={home.toy.title} onClose={onClose}>
      <p>{home.toy.about}</p>
      <ul class="toys">
        {toys.map((toy) => (
          <PuzzleCard key={toy.id} challenge={toy} />
        ))}
        <li>
          <a class="card other-toy" href={editLink()}>
            <Icon name="pencil" /> {home.toy.other}
          </a>
        </li>
      </ul>
    </Dialog>
  );
}

/** The way in for someone who has a screenshot, or a puzzle on the table. */
export function Stuck() {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <section class="stuck">
      <div class="stuck-words">
        <h2>{words.title}</h2>
        <p>{words.about}</p>
      </div>
      <div class="toolbar">
        <FileButton
          label={words.choose}
          icon="picture"
          look="primary"
          accept="image/*"
          take={bringPicture}
        />
        <Button label={home.toy.have} icon="solutions" run={() => setChoosing(true)} />
      </div>
      {isChoosing && <Toys onClose={() => setChoosing(false)} />}
    </section>
  );
}
