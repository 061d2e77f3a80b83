/** A puzzle as the end of an address: `VERSION/DATA/`. */
import * as v from "valibot";
import limits from "../generated/limits.json";
import type { PuzzleFile } from "../generated/messages";
import { pack, unpack } from "./linkFormat";
import { fitsOnPage, puzzleFileSchema } from "./puzzleFile";

const VERSIONS = ["1", "2", "3", "4", "5"];
const MOST_CHARACTERS = 100_000;
// Fed in small parts, since one part is inflated whole, and may grow a thousandfold.
const PART_BYTES = 1024;

export type LinkFault = "cut_off" | "foreign" | "newer" | "oversized";

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(data: string): Uint8Array<ArrayBuffer> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Null if the text would be past the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed < bytes.length) controller.enqueue(bytes.subarray(fed, fed + PART_BYTES));
      else controller.close();
      fed += PART_BYTES;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limits.fileBytes) return reader.cancel().then(() => null);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/** Null for a puzzle whose link would be refused as oversized. */
export async function encodeLink(file: PuzzleFile): Promise<string | null> {
  const json = new Blob([JSON.stringify(pack(file))]);
  if (json.size > limits.fileBytes || !fitsOnPage(file)) return null;
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  // The last slash shows that the link is whole, and chat apps drop a final "-" or "_".
  const path = `${VERSIONS.at(-1)}/${toBase64Url(new Uint8Array(await deflated.arrayBuffer()))}/`;
  return path.length > MOST_CHARACTERS ? null : path;
}

export async function decodeLink(path: string): Promise<PuzzleFile | LinkFault> {
  const [version, data = "", end] = path.split("/");
  if (/^\d+$/.test(version) && Number(version) > VERSIONS.length) return "newer";
  if (!VERSIONS.includes(version)) return path === "" ? "cut_off" : "foreign";
  if (path.length > MOST_CHARACTERS) return "oversized";
  let json: string | null;
  try {
    json = await inflate(fromBase64Url(data));
  } catch {
    return end === undefined ? "cut_off" : "foreign";
  }
  if (json === null) return "oversized";
  try {
    const file = v.parse(puzzleFileSchema, unpack(JSON.parse(json), Number(version)));
    return fitsOnPage(file) ? file : "oversized";
  } catch (error) {
    const isPastLimit = v.isValiError(error) && error.issues[0].type.startsWith("max_");
    return isPastLimit ? "oversized" : "foreign";
  }
}

/** The fragment of one of our addresses within a message, where mail may have wrapped it. */
export function linkIn(message: string): string | null {
  if (/^[ \t]*kind[ \t]*=/im.test(message)) return null; // a puzzle file, which may cite a link
  const found =
    /#\/(link|picture|generated\/[\w-]+(\/\d+)?\/[a-z]+\/\d+|endless\/[a-z]+\/[a-z]+)\/\d+\/[\w\r\n-]+\//.exec(
      message,
    ) ?? /#\/(link|picture|play|generated|daily|endless)\/[\w/-]*/.exec(message);
  return found?.[0].replace(/\s/g, "") ?? null;
}
