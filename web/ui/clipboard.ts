/** Tells whether the browser allowed it. */
export async function copyText(words: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    return false;
  }
}

/** Opens the system's share sheet. `instead` is for when that fails, and not for when it is closed. */
export const send = (data: ShareData, instead: () => unknown): Promise<unknown> =>
  navigator.share(data).catch((error: Error) => error.name !== "AbortError" && instead());
