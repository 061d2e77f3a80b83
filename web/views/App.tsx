import { useMemo } from "preact/hooks";
import { findChallenge } from "../game/catalog";
import type { Progress } from "../game/progress";
import type { Solver } from "../solver/client";
import { text } from "../text";
import { Gallery } from "./Gallery";
import { useTitle } from "./parts/hooks";
import { Play } from "./play/Play";
import { GALLERY_LINK, route } from "./route";

function Missing() {
  useTitle(text.pageTitle(text.missing.title));
  return (
    <main class="missing">
      <h1>{text.missing.title}</h1>
      <p>{text.missing.body}</p>
      <a class="button primary" href={GALLERY_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

export function App({ solver, progress }: { solver: Solver; progress: Progress }) {
  const current = route.value;
  const id = current.screen === "play" ? current.id : null;
  const challenge = useMemo(() => (id === null ? null : findChallenge(id)), [id]);
  if (current.screen === "gallery") return <Gallery progress={progress} />;
  return challenge ? (
    <Play challenge={challenge} solver={solver} progress={progress} />
  ) : (
    <Missing />
  );
}
