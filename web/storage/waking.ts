import type { Store } from "./store";

/** A tab that slept has missed the other tabs' changes. A page that has just loaded has not. */
export function wakeWhenShownAgain(store: Pick<Store, "wake">, tab: EventTarget = window): void {
  const wake = () => document.hidden || store.wake();
  tab.addEventListener("visibilitychange", wake);
  tab.addEventListener("pageshow", (event) => (event as PageTransitionEvent).persisted && wake());
}
