import { useMemo } from "preact/hooks";
import { findChallenge } from "../game/catalog";
import { recipePath } from "../game/recipes";
import { text } from "../text";
import { Gallery } from "./Gallery";
import { Generated } from "./Generated";
import { Lazy } from "./learn/Lazy";
import { useTitle } from "./parts/hooks";
import { Play } from "./play/Play";
import { GALLERY_LINK, route } from "./route";
import type { Services } from "./services";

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

export function App({ services }: { services: Services }) {
  const current = route.value;
  const id = current.screen === "play" ? current.id : null;
  const challenge = useMemo(() => (id === null ? null : findChallenge(id)), [id]);
  if (current.screen === "gallery") return <Gallery services={services} />;
  if (current.screen === "learn") {
    return (
      <Lazy load={() => import("./learn/Lesson")}>
        {({ Lesson }) => <Lesson name={current.lesson} solver={services.solver} />}
      </Lazy>
    );
  }
  if (current.screen === "generated") {
    const { recipe, daily } = current;
    return <Generated key={recipePath(recipe)} recipe={recipe} daily={daily} services={services} />;
  }
  return challenge ? <Play challenge={challenge} services={services} /> : <Missing />;
}
