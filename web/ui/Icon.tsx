const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  undo: "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9a5 5 0 0 0 0 10h4",
  restart: "M4.5 4v5h5M5 9a8 8 0 1 1-.6 5",
  turn: "M4 9a8 6 0 0 1 15-1M19.5 3.5v5h-5M7 13h8v8H7z",
  flip: "M12 3v18M8.5 7 3 17h5.5zM15.5 7 21 17h-5.5z",
  putBack: "M4 14v5h16v-5M12 4v10M8 10.5l4 4 4-4",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  alert: "M12 5v9M12 19v.1",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 3M12 19.5v.1",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2L9.4 9z",
  waiting: "M12 4a8 8 0 1 1-8 8",
  solutions: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0zM12 10a2 2 0 1 0 .01 0",
  ask: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  zoom: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 12h6M12 9v6",
  sliders: "M4 7h8M18 7h2M15 4.5a2.5 2.5 0 1 0 .01 0M4 17h2M12 17h8M9 14.5a2.5 2.5 0 1 0 .01 0",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  clock: "M12 4a8 8 0 1 0 .01 0M12 8v4l3 2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  rewind: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  tree: "M12 3a2 2 0 1 0 .01 0M11 7l-4 9M13 7l4 9M6 16.5a2 2 0 1 0 .01 0M18 16.5a2 2 0 1 0 .01 0",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  target: "M12 6a6 6 0 1 0 .01 0M12 3v5M12 16v5M3 12h5M16 12h5",
  more: "M5 11.5a.5 .5 0 1 0 .01 0M12 11.5a.5 .5 0 1 0 .01 0M19 11.5a.5 .5 0 1 0 .01 0",
  share: "M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  file: "M6 3.5h8l4 4v13H6zM13.5 4v4h4",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15 9h.1",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13",
  steps: "M3.5 19.5H9V14h5.5V8.5H20V4",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  flame:
    "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.3 1.5 1 2.2 1.8 2.4C9.5 9 10 5.5 12 3z",
  chart: "M4 4v16h16M8 8l4 6 3-3 4.5 4.5",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  unlock: "M5.5 11h13v9h-13zM8.5 11V7a3.5 3.5 0 0 1 7-1",
  indent: "M4 12h12M11 7l5 5-5 5M20 5v14",
  outdent: "M20 12H8M13 7l-5 5 5 5M4 5v14",
  link: "M10 8H7a4 4 0 0 0 0 8h3M14 8h3a4 4 0 0 1 0 8h-3M8 12h8",
  rubber: "M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8 11l6.5 6.5",
  note: "M7 5h10a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3zM10.5 10.5 12.5 9v6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
