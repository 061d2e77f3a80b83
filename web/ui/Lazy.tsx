import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../text";
import styles from "./lazy.module.css";

interface Props<Module> {
  load(): Promise<Module>;
  children(module: Module): ComponentChildren;
}

/** Shows a part of the page that is downloaded only when it is needed. */
export function Lazy<Module extends object>({ load, children }: Props<Module>) {
  const [module, setModule] = useState<Module | "failed" | null>(null);
  useEffect(() => void load().then(setModule, () => setModule("failed")), []);
  if (module === "failed") {
    return (
      <p class={styles.unloaded} role="alert">
        {text.learn.unloaded}
      </p>
    );
  }
  return <>{module && children(module)}</>;
}
