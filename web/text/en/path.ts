export const path = {
  title: "The path",
  pitch: "One new trick at a time",
  allChapters: "All chapters",
  stats: "Statistics",
  finished: "All done!",
  level: (chapter: string, number: number) => `${chapter} · ${number}`,
  welcome: {
    title: "Your first puzzle",
    pitch: "It takes a minute. We’ll show you how.",
    play: "Play",
  },
};
