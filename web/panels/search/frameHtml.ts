const quoted = (value: string) =>
  `"${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/** What a teacher pastes into a page of their own. */
export const frameHtml = (url: string, title: string): string =>
  `<iframe src=${quoted(url)} title=${quoted(title)} width="760" height="520" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
