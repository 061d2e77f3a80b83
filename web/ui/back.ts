/**
 * Each open dialog, and each view like one, has an entry in the history, so that Back closes only it.
 * Those entries must go before the address changes, so every change of address comes through here.
 */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The address that is open. It is a new object each time that one is opened, even the same. */
export const visit = signal({ address: globalThis.location?.hash ?? "" });

/** Opens the present address afresh. */
export function reopen(): void {
  visit.value = { address: location.hash };
}

const views: { close(): void }[] = [];
/** A step back takes a while, and nothing else may touch the history until it has arrived. */
let isStepping = false;
let onward: (() => void) | null = null;
/** An address that has changed beneath a dialog, which the entries below have yet to learn. */
let renamed: { from?: string; to: string } | null = null;
/** The step back has led to such an entry, so its change of address opens nothing. */
let isSameScreen = false;

/** The page of links that led here. Each entry of the history keeps its own, so a reload does too. */
let origin: string | undefined;

/** For a page of links: the screens that it opens lead back to this address. */
export function useAsOrigin(link: string): void {
  useLayoutEffect(() => {
    origin = link;
  }, [link, visit.value]);
}

export const originLink = (): string | undefined => origin;

const depth = () => Number(history.state?.overlay ?? 0);

/** Gives the history one entry for each open view. */
function settle(): void {
  if (isStepping) return;
  const wanted = onward ? 0 : views.length;
  if (depth() > wanted) {
    isStepping = true;
    history.go(wanted - depth());
  } else if (onward) {
    const go = onward;
    onward = null;
    go();
  } else {
    const under = history.state?.under ?? location.href;
    for (let at = depth(); at < wanted; at++)
      history.pushState({ overlay: at + 1, under, origin }, "");
  }
}

function closeAbove(kept: number): void {
  for (const view of views.splice(kept).reverse()) view.close();
}

function leave(go: () => void): void {
  closeAbove(0);
  onward = go;
  settle();
}

export const goTo = (link: string): void => leave(() => location.assign(link));

/** For a variant of the open puzzle, which should not cost the Back button a step. */
export const switchTo = (link: string): void => leave(() => location.replace(link));

/** Gives the screen on show another address, and leaves it as it is. */
export function renameTo(link: string): void {
  history.replaceState(history.state, "", link);
  renamed = depth() > 0 ? { from: history.state.under, to: location.href } : null;
}

function onArrival(): void {
  const last = renamed;
  renamed = null;
  if (last?.from === location.href && last.from !== last.to) {
    renameTo(last.to);
    isSameScreen = true;
  }
  if (!isStepping) closeAbove(depth());
  isStepping = false;
  settle();
}

function onNewAddress(): void {
  if (isSameScreen) isSameScreen = false;
  else {
    origin = history.state?.origin ?? origin;
    history.replaceState({ ...history.state, canGoBack: true, origin }, "");
    reopen();
  }
}

/** Back to the screen before, even after a reload. With none, to this link. */
export const goBack = (link: string): void =>
  history.state?.canGoBack ? history.back() : goTo(link);

function onClick(event: MouseEvent): void {
  const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
  const isElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || depth() === 0 || isElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  goTo(link);
}

export function followHistory(): void {
  origin = history.state?.origin;
  addEventListener("hashchange", onNewAddress);
  addEventListener("popstate", onArrival);
  addEventListener("click", onClick);
  // A reload has closed the views that these entries were for.
  renameTo(location.href);
  settle();
}

export function useClosedByBack(close: () => void): void {
  useLayoutEffect(() => {
    const view = { close };
    views.push(view);
    // It waits, so that a view that takes another's place takes its entry too.
    queueMicrotask(settle);
    return () => {
      if (views.includes(view)) views.splice(views.indexOf(view), 1);
      queueMicrotask(settle);
    };
  }, []);
}

/** For a view that is only a part of its component. */
export function ClosedByBack(props: { close(): void; children?: ComponentChildren }) {
  useClosedByBack(props.close);
  return props.children;
}
