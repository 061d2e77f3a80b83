import { afterEach, expect, test, vi } from "vitest";
import { download } from "./download";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a double tap saves one file, and a later tap saves it again", () => {
  const click = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("document", { createElement: () => ({ click }) });
  const save = () => download("knight_7.py", new Blob(["n = 7"]));
  save();
  save();
  expect(click).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1000);
  save();
  expect(click).toHaveBeenCalledTimes(2);
});
