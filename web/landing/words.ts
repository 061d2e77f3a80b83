/** The page has one language at a time, but the build writes them all. */
import * as de from "../text/de";
import { landing as deLanding } from "../text/de/landing";
import * as en from "../text/en";
import { landing } from "../text/en/landing";
import * as ko from "../text/ko";
import { landing as koLanding } from "../text/ko/landing";
import type { Language } from "../text/language";

export const WORDS: Record<Language, typeof en & { landing: typeof landing; locale: string }> = {
  en: { ...en, landing, locale: "en_GB" },
  de: { ...de, landing: deLanding, locale: "de_DE" },
  ko: { ...ko, landing: koLanding, locale: "ko_KR" },
};
