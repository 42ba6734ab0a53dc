// Fetches what Python needs, starts it, and gives it `window.cluewise`.
import { address, BUILD, stored } from "./build.js";
import { download, isReachable, network, refresh } from "./downloads.js";
import { page } from "./draw.js";
import { handOver, replayOn, untilLifted } from "./early-input.js";
import { keepPicture } from "./first-paint.js";
import { isLeaving, language, openInterface } from "./interface.js";
import { hidePanel, onRetry, showFailure, showProgress } from "./progress.js";
import { INTERPRETER, pyodideOptions, startPython } from "./python.js";
import { snapshots } from "./snapshot.js";
import {
  activateUpdate,
  canWorkOffline,
  fromInstall,
  installWorker,
  isReplaced,
  isServedByWorker,
  takeShared,
  untilOffline,
} from "./updates.js";

const PATIENCE_SECONDS = 30;
const WORDS = "wordlists/words5.tsv";

const CACHE = `cluewise ${address(".")} ${BUILD.id}`; // as in service-worker.js
const CATALOG = `locale/${language}.mo`;

const starting = new AbortController();
const snapshot = snapshots({
  id: BUILD.id,
  cacheName: CACHE,
  storage: stored("localStorage"),
});
const files = new Map();
const received = new Map();
/** For each download that failed, a function that tries it again and tells whether that worked. */
const stuck = new Set();
let restore;
let quietSeconds = 0;
let hasFailed = false;

// Counts ticks, not the clock, so that a phone that slept does not wake up to a failure.
const watchdog = setInterval(() => {
  if (++quietSeconds === PATIENCE_SECONDS && !hasFailed && !stuck.size) report("stalled");
}, 1000);

function report(kind) {
  if (restore && snapshot.giveUp()) return location.reload(); // for an ordinary start
  showFailure(kind);
  if (isServedByWorker()) installWorker(); // a newer build may be the cure
}

/** For a failure that only a reload can cure. */
function fail(kind, cause) {
  if (hasFailed || starting.signal.aborted) return;
  hasFailed = true;
  console[restore ? "info" : "error"]("Cluewise could not start:", cause);
  report(kind);
}

function countBytes(path, bytes) {
  received.set(path, bytes);
  quietSeconds = 0;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const sizes = [...files.keys()].map((each) => BUILD.files[each].size);
  if (!hasFailed && !stuck.size && !starting.signal.aborted) showProgress(sum([...received.values()]) / sum(sizes));
}

/** A file that the start needs. If it does not arrive, the start waits for a retry. */
function file(path) {
  const fetching = (resolve) => {
    const attempt = async () => {
      stuck.delete(attempt);
      try {
        resolve(await download(path, (bytes) => countBytes(path, bytes)));
        return true;
      } catch (error) {
        stuck.add(attempt);
        console.error("Cluewise could not start:", error);
        if (!hasFailed) report("download");
        return false;
      }
    };
    attempt();
  };
  if (!files.has(path)) files.set(path, new Promise(fetching));
  return files.get(path);
}

/** The service worker has already checked its copy of the interpreter, which starts sooner if it is streamed. */
async function compileInterpreter() {
  const streamed = isServedByWorker() ? await network(INTERPRETER).catch(() => undefined) : undefined;
  return streamed?.ok ? WebAssembly.compileStreaming(streamed) : WebAssembly.compile(await file(INTERPRETER));
}

/** In place, if only downloads failed. A reload is the last resort, and waits until the page can be had. */
async function retry() {
  if (!hasFailed && stuck.size) {
    const worked = await Promise.all([...stuck].map((attempt) => attempt()));
    if (worked.every(Boolean)) return;
  }
  if (!(await isReachable())) return showFailure("unreachable");
  await refresh(BUILD.scripts);
  await reload();
}

async function reload() {
  await activateUpdate();
  location.reload();
}

async function start() {
  const compiled = compileInterpreter();
  file(BUILD.start.find((path) => path.endsWith(".zip"))); // the standard library
  if (CATALOG in BUILD.files) file(CATALOG);
  await startPython({ file, compiled, found: findSnapshot(), signal: starting.signal });
}

async function findSnapshot() {
  restore = isServedByWorker() ? await snapshot.find() : undefined;
  if (!restore) BUILD.start.filter((path) => path !== INTERPRETER).forEach(file);
  return restore;
}

/** What a snapshot is made from, once the build is kept for use offline. */
async function snapshotJob() {
  const pairs = BUILD.start.map(async (path) => [address(path), await (files.get(path) ?? download(path))]);
  const downloads = Object.fromEntries(await Promise.all(pairs));
  await untilOffline();
  return { options: pyodideOptions(), downloads, words: new TextDecoder().decode(downloads[address(WORDS)]) };
}

window.cluewise = {
  page,
  language,
  openInterface,
  catalog: () => file(CATALOG),
  firstPaint: {
    untilLifted,
    handOver,
    drawn(firstPaint, parts) {
      keepPicture(firstPaint, parts);
      queueMicrotask(replayOn);
    },
  },
  /** What another app shared with this one: a promise of a File, a string or null. Undefined on other visits. */
  shared: takeShared(),
  /** Whether another tab has accepted an update, so that this build's later files may be gone. */
  isReplaced,
  /** The bytes of a file in wordlists/. After a rejection, calling again tries again. */
  async wordlist(name) {
    const path = `wordlists/${name}`;
    return files.get(path) ?? (await fromInstall(address(path), CACHE)) ?? download(path);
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
    hidePanel();
    document.getElementById("readable")?.remove();
    snapshot.started();
    if (!restore && canWorkOffline()) snapshot.make(snapshotJob);
    installWorker();
    files.clear();
    replayOn(); // in the task of the first drawing, so nothing sees the page idle without it
  },
  crashed(traceback) {
    if (starting.signal.aborted) console.error(traceback);
    fail("crashed", traceback);
  },
};

// For the screen that lists the requests made since typing began.
performance.setResourceTimingBufferSize(2000);
for (const kind of ["input", "keydown", "paste"]) {
  addEventListener(kind, () => (window.cluewise.firstInput ??= performance.now()), { capture: true, once: true });
}

onRetry(retry);
document.getElementById("update-reload").addEventListener("click", reload);
addEventListener("unhandledrejection", (event) => fail("crashed", event.reason));
addEventListener("error", (event) => restore && event.error?.pyodide_fatal_error && snapshot.giveUp());
if (isLeaving) {
  clearInterval(watchdog);
} else if (typeof WebAssembly === "object") {
  // A script that is missing gives a TypeError. One that is cut off, or too new, gives a SyntaxError.
  start().catch((error) => fail({ TypeError: "download", SyntaxError: "unreadable" }[error?.name] ?? "crashed", error));
} else {
  fail("unsupported", "no WebAssembly");
}
