import { expect, onTestFinished, test, vi } from "vitest";
import { wakeWhenShownAgain } from "./waking";

test("a tab wakes when it comes back, and not when it first loads", () => {
  const [tab, wake] = [new EventTarget(), vi.fn()];
  vi.stubGlobal("document", { hidden: false });
  onTestFinished(() => void vi.unstubAllGlobals());
  wakeWhenShownAgain({ wake }, tab);
  tab.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: false }));
  expect(wake).not.toHaveBeenCalled();
  tab.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  tab.dispatchEvent(new Event("visibilitychange"));
  expect(wake).toHaveBeenCalledTimes(2);
});
