// Long enough for a phone's "save this file?" question.
const DOWNLOAD_MILLISECONDS = 120_000;
const DOUBLE_TAP_MILLISECONDS = 500;

let last = { file: "", time: 0 };

export function download(name: string, content: Blob): void {
  const [file, time] = [`${content.size} ${name}`, performance.now()];
  if (file === last.file && time - last.time < DOUBLE_TAP_MILLISECONDS) return;
  last = { file, time };
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
