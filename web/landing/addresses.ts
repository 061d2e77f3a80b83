/** Where the landing pages' files lie, from the site's root. */
import { aboutLink } from "../parts/links";
import { LANGUAGES, type Language } from "../text/language";

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const STYLE_PATH = "about/style.css";

/** The picture that stands for the whole site. */
export const COVER = "promising";

export const picturePath = (name: string): string => `about/pictures/${name}.png`;

/** Without a topic, it is the list of them all. */
export const pagePath = (language: Language, topic?: string): string =>
  aboutLink(language) + (topic ? `${topic}/` : "");

export const rootFrom = (path: string): string => path.replace(/[^/]+/g, "..");
