/** The few words for a tiling whose pieces have ranges. English is too short for a download. */
import * as en from "./en/ranges";
import { language } from "./language";

export const { ranges } =
  language === "en"
    ? en
    : await (language === "de" ? import("./de/ranges") : import("./ko/ranges"));
