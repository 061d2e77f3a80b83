/** Arithmetic on the sorted list of the orders of pieces 1 to k, which is never built. */
import { range } from "../../core/lists";

export const factorial = (n: number): bigint => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));

/** The orders that begin with `prefix`: where they lie in the list, and what can come next. */
export function blockOf(pieces: number, prefix: number[]) {
  const next = range(pieces).map((index) => index + 1);
  let start = 0n;
  for (const piece of prefix) {
    const place = next.indexOf(piece);
    next.splice(place, 1);
    start += BigInt(place) * factorial(next.length);
  }
  return { start, size: factorial(next.length), next };
}

export function orderAt(pieces: number, index: bigint): number[] {
  const left = range(pieces).map((at) => at + 1);
  return range(pieces).flatMap(() => {
    const place = (index % factorial(left.length)) / factorial(left.length - 1);
    return left.splice(Number(place), 1);
  });
}
