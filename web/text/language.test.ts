import { afterEach, expect, test, vi } from "vitest";
import { switchLanguage } from "../screens/home/LanguageChoice";
import { blockedStore, fakeStorage } from "../storage/fakeStorage.test-helper";

const LANGUAGE_KEY = "promising.language.v1";

afterEach(() => void vi.unstubAllGlobals());

/** The language is settled when its module loads, so each visit loads it afresh. */
async function visit(search: string, stored: string | null, languages: string[]) {
  const values = new Map(stored ? [[LANGUAGE_KEY, JSON.stringify(stored)]] : []);
  vi.stubGlobal("document", {});
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("history", { replaceState: vi.fn() });
  vi.stubGlobal("location", { search, href: `https://example.test/${search}#/`, reload: vi.fn() });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => values.get(key) ?? null,
    setItem: (key: string, value: string) => values.set(key, value),
  });
  vi.resetModules();
  return await import("./language");
}

const newAddress = () => String(vi.mocked(history.replaceState).mock.lastCall?.[2]);

test.each<[string, string | null, string[], string]>([
  ["?lang=ko", "de", ["en"], "ko"],
  ["", "de", ["ko"], "de"],
  ["", null, ["fr-FR", "de-AT", "en"], "de"],
  ["?lang=constructor", null, ["fr"], "en"],
])("address %j, stored %j and browser %j give %s", async (search, stored, browser, expected) => {
  expect((await visit(search, stored, browser)).language).toBe(expected);
});

test("a switch is stored, and takes the old language out of the address", async () => {
  await visit("?lang=de", null, []);
  const { tab, values } = fakeStorage();
  switchLanguage(tab(), "ko");
  expect(values.get(LANGUAGE_KEY)).toBe('"ko"');
  expect(newAddress()).toBe("https://example.test/#/");
  expect(location.reload).toHaveBeenCalled();
});

test("where storage is blocked, the address carries the switch", async () => {
  await visit("", null, []);
  switchLanguage(blockedStore(), "ko");
  expect(newAddress()).toBe("https://example.test/?lang=ko#/");
});
