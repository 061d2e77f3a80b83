import { useMemo } from "preact/hooks";
import { findChallenge } from "../catalog/catalog";
import { recipePath } from "../catalog/recipes";
import { text } from "../text";
import { Lazy } from "../ui/Lazy";
import { Missing } from "./Missing";
import { Notices } from "./Notices";
import { Play } from "./play/Play";
import { datedLink, route } from "./route";
import type { Services } from "./services";
import { Catcher } from "./share/Catcher";

function Screen({ services }: { services: Services }) {
  const current = route.value;
  const id = current.screen === "play" ? current.id : null;
  const challenge = useMemo(() => (id === null ? null : findChallenge(id)), [id]);
  if (current.screen === "gallery") {
    return (
      <Lazy key="gallery" load={() => import("./home/Gallery")}>
        {({ Gallery }) => <Gallery services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "learn") {
    return (
      <Lazy key="learn" load={() => import("./learn/Lesson")}>
        {({ Lesson }) => (
          <Lesson name={current.lesson} solver={services.solver} store={services.store} />
        )}
      </Lazy>
    );
  }
  if (current.screen === "guide") {
    return (
      <Lazy key="guide" load={() => import("./teach/Guide")}>
        {({ Guide }) => <Guide address={current.address} />}
      </Lazy>
    );
  }
  if (current.screen === "path") {
    return (
      <Lazy key="path" load={() => import("./path/Path")}>
        {({ Path }) => <Path address={current.address} services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "stats") {
    return (
      <Lazy key="stats" load={() => import("./stats/Stats")}>
        {({ Stats }) => <Stats services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "paste") {
    return (
      <Lazy key="paste" load={() => import("./share/Paste")}>
        {({ PasteScreen }) => <PasteScreen services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "picture") {
    return (
      <Lazy key="picture" load={() => import("./picture/PictureScreen")}>
        {({ PictureScreen }) => <PictureScreen services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "edit") {
    return (
      <Lazy key="edit" load={() => import("./editor/Editor")}>
        {({ Editor }) => <Editor key={current.id} id={current.id ?? null} services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "link" || current.screen === "own") {
    return (
      <Lazy key="brought" load={() => import("./share/Brought")}>
        {({ Linked, Own }) =>
          current.screen === "link" ? (
            <Linked path={current.path} source={current.source} services={services} />
          ) : (
            <Own id={current.id} services={services} />
          )
        }
      </Lazy>
    );
  }
  if (current.screen === "daily") {
    const { daily } = current;
    return (
      <Lazy key="daily" load={() => import("./daily/DailyScreen")}>
        {({ DailyScreen }) => (
          <DailyScreen key={datedLink(daily)} daily={daily} services={services} />
        )}
      </Lazy>
    );
  }
  if (current.screen === "calendar") {
    return (
      <Lazy key="calendar" load={() => import("./daily/Calendar")}>
        {({ Calendar }) => <Calendar day={current.day} services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "endless") {
    return (
      <Lazy key="endless" load={() => import("./endless/EndlessScreen")}>
        {({ EndlessScreen }) => <EndlessScreen {...current} services={services} />}
      </Lazy>
    );
  }
  if (current.screen === "generated") {
    const { recipe, packed } = current;
    return (
      <Lazy key="generated" load={() => import("./endless/Ordered")}>
        {({ Ordered }) => (
          <Ordered
            key={[recipePath(recipe), packed].join()}
            recipe={recipe}
            packed={packed}
            services={services}
          />
        )}
      </Lazy>
    );
  }
  return challenge ? (
    <Play challenge={challenge} services={services} />
  ) : (
    <Missing {...text.missing} />
  );
}

export function App({ services }: { services: Services }) {
  return (
    <>
      <Notices services={services} />
      <Screen services={services} />
      {route.value.screen !== "paste" && <Catcher services={services} />}
    </>
  );
}
