/** Makes seeded random actions, fast. Returns each verdict shown, with the board that it was on. */
globalThis.playAtRandom = async ([actions, seed, routes, play, stage]) => {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 0x7fffffff;
    return state % bound;
  };
  const pick = (things) => things[below(things.length)];
  const all = (selector) => [
    ...(document.querySelector(":modal") ?? document).querySelectorAll(selector),
  ];
  const click = (target) => target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));

  const shown = new Set();
  const watcher = new MutationObserver(() => {
    const chip = document.querySelector(`${play} [data-verdict]`);
    if (!["promising", "dead_end"].includes(chip?.dataset.verdict)) return;
    const cells = [...document.querySelectorAll(`${play} ${stage} [data-cell]`)];
    const board = cells.map((cell) => [cell.dataset.cell, cell.ariaLabel]);
    const title = document.querySelector(`${play} h1`).textContent;
    shown.add(JSON.stringify([title, chip.dataset.verdict, chip.textContent, board]));
  });
  watcher.observe(document.body, { subtree: true, attributes: true, characterData: true });

  // These would leave the page, or open the browser's own dialogs.
  const LEAVING = /Print|Choose a file|Import|Export|Language|Puzzle file|DLX|SVG|PNG/;
  const staying = (selector) => all(selector).filter((one) => !LEAVING.test(one.ariaLabel));
  const press = (key, ctrlKey = false) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
  const choose = (select) => {
    if (!select) return;
    select.selectedIndex = below(Math.min(select.length, 8));
    select.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const kinds = [
    ...Array(7).fill(() => click(pick(all("[data-cell]")))),
    ...Array(4).fill(() => click(pick(staying("button")))),
    ...Array(3).fill(() => press("z", true)),
    ...Array(2).fill(() => press(pick(["h", "h", "n", "r", "f", "p", "c", "Escape"]))),
    ...Array(2).fill(() => document.querySelector(":modal")?.close()),
    () => choose(pick(staying("select"))),
    () => location.assign(`#/${pick(routes)}`),
  ];
  for (let done = 0; done < actions; done += 1) {
    pick(kinds)();
    await new Promise((resume) => setTimeout(resume, pick([0, 0, 0, 5, 30])));
  }
  watcher.disconnect();
  return [...shown].map((json) => JSON.parse(json));
};
