/** The two ends of the relay in shared_solver.py. A message is a method's name and its arguments. */

const connect = (onCall) => {
  const socket = new WebSocket("ws://solver.invalid/");
  socket.onmessage = ({ data }) => onCall(...JSON.parse(data));
  return {
    opened: new Promise((resolve) => socket.addEventListener("open", () => resolve())),
    forward:
      (name) =>
      (...words) =>
        socket.send(JSON.stringify([name, ...words])),
    close: () => socket.close(),
  };
};

/** Boots the site's own worker in this page, and lets the relay call it. */
globalThis.hostSolver = async ([site, script]) => {
  const api = Comlink.wrap(new Worker(site + script, { type: "module" }));
  const { opened, forward } = connect((name, ...words) => api[name](...words).catch(crash));
  const [calling, slice, crash] = ["calling", "slice", "crash"].map(forward);
  await api.boot(site, Comlink.proxy({ progress() {}, printed() {}, calling, slice, crash }));
  await opened;
};

/** What a test's page gets when it asks for a worker. */
globalThis.RelayedWorker = function RelayedWorker() {
  let listener;
  const { opened, forward, close } = connect((name, ...words) => listener[name](...words));
  const boot = (_, events) => {
    listener = events;
    return opened;
  };
  const start = (id, request) => {
    if (request.pixels) throw new Error("A picture is slow to relay: mark this test own_solver.");
    forward("start")(id, request);
  };
  const { port1, port2 } = new MessageChannel();
  Comlink.expose({ boot, start, cancel: forward("cancel") }, port2);
  return Object.assign(port1, { terminate: close });
};
