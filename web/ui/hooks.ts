import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Solver } from "../solver/client";
import type { Reply, Request } from "../solver/protocol";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

const PHONE = "(max-width: 32rem), (orientation: landscape) and (max-height: 32rem)";

/** Upright or on its side, as the style sheets tell it. */
export function useIsPhone(): boolean {
  const query = useMemo(() => matchMedia(PHONE), []);
  const [isPhone, setPhone] = useState(query.matches);
  useLayoutEffect(() => {
    const follow = () => setPhone(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return isPhone;
}

export function useSize(element: RefObject<Element | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** The latest reply to a request, which must keep its identity from one render to the next. */
export function useReply<R extends Request>(solver: Solver, request: R): Reply<R> | null {
  const [latest, setLatest] = useState<{ request: R; reply: Reply<R> } | null>(null);
  useEffect(() => solver.ask(request, (reply) => setLatest({ request, reply })), [solver, request]);
  return latest?.request === request ? latest.reply : null;
}

/** What `work` gave for these very inputs; undefined until it has finished. */
export function useAwaited<T>(work: () => Promise<T>, inputs: unknown[]): T | undefined {
  const promise = useMemo(work, inputs);
  const [latest, setLatest] = useState<{ promise: Promise<T>; value: T } | null>(null);
  useEffect(() => {
    let wanted = true;
    void promise.then((value) => wanted && setLatest({ promise, value }));
    return () => {
      wanted = false;
    };
  }, [promise]);
  return latest?.promise === promise ? latest.value : undefined;
}

/** Whether the element has ever been within half a screen of the view. */
export function useCameNear(element: RefObject<Element | null>): boolean {
  const [cameNear, setCameNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setCameNear(true),
      { rootMargin: "50%" },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return cameNear;
}
