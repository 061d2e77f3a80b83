/** The page has one language at a time, but the build writes them all. */
import * as de from "../text/de";
import * as deAround from "../text/de/around";
import { landing as deLanding } from "../text/de/landing";
import * as en from "../text/en";
import * as enAround from "../text/en/around";
import { landing } from "../text/en/landing";
import * as ko from "../text/ko";
import * as koAround from "../text/ko/around";
import { landing as koLanding } from "../text/ko/landing";
import type { Language } from "../text/language";

type Words = typeof en & typeof enAround & { landing: typeof landing; locale: string };

export const WORDS: Record<Language, Words> = {
  en: { ...en, ...enAround, landing, locale: "en_GB" },
  de: { ...de, ...deAround, landing: deLanding, locale: "de_DE" },
  ko: { ...ko, ...koAround, landing: koLanding, locale: "ko_KR" },
};
