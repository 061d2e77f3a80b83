import { signal } from "@preact/signals";

export const isColour = (value: unknown): value is string =>
  typeof value === "string" && /^#[0-9a-f]{6}$/.test(value);

/** What the owner has chosen, by the key of a piece. Every drawing of a piece reads it. */
export const rememberedColours = signal<Record<string, string>>({});

/** A null colour forgets the pieces' colours. */
export type RememberColour = (keys: string[], colour: string | null) => void;
