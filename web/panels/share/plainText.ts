/** A title may hold any character. These make it fit to leave the page. */
import { sharing } from "../../text/sharing";

const MOST_NAME_LETTERS = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Without what XML can't write, and the controls that reverse the text after them. */
export const plainText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu, " ");

/** Keeps only letters and digits, of any script, so a title can't make a path or a hidden file. */
export function fileName(title: string, extension: string): string {
  const visible = title.replaceAll("×", "x").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const words = visible.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const stem = [...words.join("-").toLowerCase()].slice(0, MOST_NAME_LETTERS).join("");
  const isUsable = stem !== "" && !WINDOWS_DEVICE.test(stem);
  return `${isUsable ? stem : sharing.share.fileName}.${extension}`;
}
