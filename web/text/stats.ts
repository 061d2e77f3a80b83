/** The words of the statistics, which load with them. */
import { language } from "./language";

export const { stats }: typeof import("./en/stats") = await import(`./${language}/stats.ts`);
