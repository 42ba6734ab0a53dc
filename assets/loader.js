// Starts Python, shows progress meanwhile, and turns every way of failing into a message and a retry.
import { BUILD, download, network, refresh } from "./downloads.js";
import { keepTyped, mindBoard, opensOnBoard } from "./typing.js";
import { activateUpdate, installWorker, isServedByWorker } from "./updates.js";

const PATIENCE_SECONDS = 30;
const MESSAGES = {
  unsupported: "Cluewise needs WebAssembly, which this browser lacks or has switched off.",
  download: "Part of Cluewise did not download. Check your connection, then try again.",
  stalled: "Cluewise is taking too long to load. Check your connection, then try again.",
  crashed: "Cluewise could not start. Try again, and if that does not help, update your browser.",
};
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const MAIN = `
from js import cluewise
try:
    from solver.web.main import start
    await start()
except Exception:
    import traceback
    cluewise.crashed(traceback.format_exc())
`;

// Looked up once: when the address names another screen, Python takes these out of the document.
const [panel, message, bar, retryButton] = ["", "-text", "-bar", "-retry"].map((part) =>
  document.getElementById(`loading${part}`),
);
const address = (path) => new URL(path, location.href).href;
const interpreter = BUILD.start.find((path) => path.endsWith(".wasm"));
// The service worker has already checked its copy of the interpreter, which starts sooner if it is streamed.
const needed = BUILD.start.filter((path) => !(isServedByWorker() && path === interpreter));
const received = new Map();
const prefetched = new Map();
const starting = new AbortController();
let quietSeconds = 0;
let hasFailed = false;

// Counts ticks, not the clock, so that a phone that slept does not wake up to a failure.
const watchdog = setInterval(() => {
  if (++quietSeconds === PATIENCE_SECONDS) showFailure("stalled");
}, 1000);

function showFailure(kind) {
  document.documentElement.dataset.state = "failed";
  if (!panel.isConnected) document.querySelector("main").prepend(panel);
  message.textContent = MESSAGES[kind];
  bar.hidden = true;
  retryButton.hidden = kind === "unsupported";
  if (isServedByWorker()) installWorker(); // a newer build may be the cure
}

function fail(kind, cause) {
  if (hasFailed || starting.signal.aborted) return;
  hasFailed = true;
  clearInterval(watchdog);
  showFailure(kind);
  console.error("Cluewise could not start:", cause);
}

function showProgress(path, bytes) {
  received.set(path, bytes);
  quietSeconds = 0;
  if (hasFailed) return;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const done = sum([...received.values()]) / sum(needed.map((each) => BUILD.files[each].size));
  const text = done < 1 ? (opensOnBoard() ? "Loading the helper. You can start typing." : "Loading…") : "Starting…";
  document.documentElement.dataset.state = "loading"; // a stalled download can recover
  retryButton.hidden = true;
  Object.assign(bar, { hidden: false, max: 1, value: 0.9 * done });
  if (message.textContent !== text) message.textContent = text;
}

async function retry() {
  retryButton.disabled = true;
  await refresh(BUILD.scripts);
  await reload();
}

async function reload() {
  await activateUpdate();
  if (!starting.signal.aborted) keepTyped();
  location.reload();
}

// Pyodide asks for its files one after another, checks few of them, and hangs if one is missing. So they
// are all fetched and checked here, at once, and its requests are answered from these copies.
function prefetch() {
  for (const path of needed) {
    const file = download(path, (bytes) => showProgress(path, bytes));
    file.catch((error) => fail("download", error));
    prefetched.set(address(path), file);
  }
  window.fetch = async (request, options) => {
    const url = address(request.url ?? request);
    if (url === address(interpreter)) return new Response(); // never read: see compileEarly
    if (!prefetched.has(url)) return failIfMissing(network(request, options));
    return new Response(await prefetched.get(url).catch(stopHere));
  };
  starting.signal.addEventListener("abort", () => {
    window.fetch = network;
    prefetched.clear();
  });
}

// The interpreter compiles while the scripts load. Pyodide would start only after them.
function compileEarly() {
  const file = prefetched.get(address(interpreter));
  const compiled = file
    ? file.then((bytes) => WebAssembly.compile(bytes))
    : WebAssembly.compileStreaming(failIfMissing(network(interpreter)));
  compiled.catch((error) => fail("crashed", error));
  const original = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = original;
    const module = await compiled.catch(stopHere);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/** After a failure that has already been reported. */
function stopHere() {
  return new Promise(() => {});
}

function failIfMissing(response) {
  response.then(
    ({ ok, url }) => ok || fail("download", url),
    (error) => fail("download", error),
  );
  return response;
}

// PyScript opens IndexedDB for a package cache even when that is off, and dies if storage is blocked.
// Nothing else here uses IndexedDB, so it gets a database that is always empty.
function replaceIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => answer(database) } });
}

async function startPyScript() {
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  add("py-config", { hidden: true }).setAttribute("src", "pyscript.toml");
  // Without a configuration of its own, PyScript's MicroPython side would fetch every plugin.
  add("mpy-config", { hidden: true, textContent: JSON.stringify({ plugins: PLUGINS.map((name) => `!${name}`) }) });
  const { hooks } = await import("../vendor/pyscript/core.js");
  hooks.worker.onBeforeRunAsync.clear(); // this hook, for workers only, would need 'unsafe-eval'
  // A bad script fails here, where it is noticed. One at a time: WebKit trips over a shared top-level await.
  for (const path of BUILD.scripts) await import(address(path));
  add("script", { type: "py", textContent: MAIN });
}

window.cluewise = {
  /** The text of a file in wordlists/. After a rejection, calling again tries again. */
  async text(name) {
    const path = `wordlists/${name}`;
    return new TextDecoder().decode(await (prefetched.get(address(path)) ?? download(path)));
  },
  /** The wheels of a pack, each with its `name` and `bytes`. */
  pack(name) {
    const paths = Object.keys(BUILD.files).filter((path) => path.startsWith(`packs/${name}/`));
    return Promise.all(paths.map(async (path) => ({ name: path.split("/").pop(), bytes: await download(path) })));
  },
  /** Browsers that lack persistent storage, or refuse it, still keep data for a while. */
  persist() {
    navigator.storage?.persist?.().catch(() => {});
  },
  /** Python is up, and owns `data-state` from here on. */
  ready() {
    starting.abort();
    clearInterval(watchdog);
    panel.hidden = true;
    installWorker();
  },
  crashed(traceback) {
    if (starting.signal.aborted) console.error(traceback);
    fail("crashed", traceback);
  },
};

mindBoard(starting.signal);
retryButton.addEventListener("click", retry);
document.getElementById("update-reload").addEventListener("click", reload);
if (typeof WebAssembly === "object") {
  addEventListener("unhandledrejection", (event) => fail("crashed", event.reason));
  prefetch();
  compileEarly();
  replaceIndexedDB();
  startPyScript().catch((error) => fail("download", error));
} else {
  fail("unsupported", "no WebAssembly");
}
