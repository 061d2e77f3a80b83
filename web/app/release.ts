import { signal } from "@preact/signals";
import { mayReload } from "../parts/leaving";
import { hasUnsavedWork } from "../storage/safekeeping";
import type { Store } from "../storage/store";

/** Keeps the site for use offline. A new release waits, whole, until the player takes it. */
export class Release {
  private readonly waiting = signal<ServiceWorker | null>(null);
  /** Another tab took the release, and this one stayed for the sake of its unsaved work. */
  private readonly isBehind = signal(false);
  private isTaken = false;
  /** The worker that served this page. */
  private own = navigator.serviceWorker?.controller;

  constructor(private readonly store: Store) {}

  get isReady(): boolean {
    return this.isBehind.value || this.waiting.value !== null;
  }

  async keepOffline(): Promise<void> {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");
    // After a hard reload a worker is active, but does not control the page.
    this.own ??= registration.active;
    // Every tab reloads, since the old release's files are gone.
    const follow = () => {
      this.own ??= workers.controller;
      if (!workers.controller || workers.controller === this.own) return;
      if (this.isTaken || !hasUnsavedWork(this.store)) location.reload();
      else this.isBehind.value = true;
    };
    workers.addEventListener("controllerchange", follow);
    follow();
    const look = () => {
      this.waiting.value = registration.active && registration.waiting;
    };
    const watch = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", watch);
    watch();
    look();
    // An installed app may stay open for weeks. Offline, there is just no news.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  }

  take(): void {
    if (!mayReload(this.store)) return;
    this.isTaken = true;
    if (this.isBehind.value) location.reload();
    else this.waiting.value?.postMessage({ type: "SKIP_WAITING" });
  }
}
