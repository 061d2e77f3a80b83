import { encode } from "uqr";
import type { Position } from "../../generated/messages";
import { packedLink, wholeAddress } from "../../parts/links";
import { encodeLink } from "../../storage/links";

// A longer link gives a code too large to print beside its puzzle.
const MOST_CHARACTERS = 1200;

/** The rows of a QR code that opens the puzzle here, if its link is short enough. */
export async function codeFor(position: Position): Promise<string[] | undefined> {
  const path = await encodeLink({ title: "", about: "", position });
  const link = path && wholeAddress(packedLink(path));
  if (!link || link.length > MOST_CHARACTERS) return undefined;
  return encode(link, { ecc: "L", border: 0 }).data.map((row) => row.map(Number).join(""));
}
