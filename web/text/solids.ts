/** The words for playing on a solid and for building one, which load with it. */
import { language } from "./language";

export const { solids }: typeof import("./en/solids") = await import(`./${language}/solids.ts`);
