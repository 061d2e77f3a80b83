/** Each under its own name, so that it can be found from any of the others. */
export const LANGUAGES = { en: "English", de: "Deutsch", ko: "한국어" };

export type Language = keyof typeof LANGUAGES;

/** It is read here, and not through the store, since the words load before all else. */
export const LANGUAGE_KEY = "promising.language.v1";

const isLanguage = (value: unknown): value is Language =>
  typeof value === "string" && Object.hasOwn(LANGUAGES, value);

function stored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(LANGUAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

function wished(): Language {
  if (typeof document === "undefined") return "en";
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    stored(),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return wishes.find(isLanguage) ?? "en";
}

export const language = wished();
