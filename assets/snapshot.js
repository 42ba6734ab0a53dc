// Decides when a return visit starts from a copy of Python's memory, and when a copy is made or given up.
import { restore, startWorker } from "./snapshot-copy.js";

const MARKER = "snapshot-off";
const QUIET_MS = 700;
/** Making a copy nearly doubles the tab's memory for a moment. */
const SMALL_DEVICE_GB = 2;

/** `id` names the build, `cacheName` its offline cache, and `storage` is the device's. */
export function snapshots({ id, cacheName, storage }) {
  // The memory depends on what the engine supports, so an updated browser makes a new copy.
  const owner = `${id} ${navigator.userAgent}`;
  const key = new URL("snapshot", location.href).href;
  // Seen to work in Chromium and Firefox. Every browser on an iPhone is WebKit, and matches neither.
  const isOn = /(Chrome|Firefox)\//.test(navigator.userAgent) && storage.get(MARKER) !== owner;
  const drop = () => caches.has(cacheName).then(async (has) => has && (await caches.open(cacheName)).delete(key));
  let isAtRisk = false;

  // The marker is set during each risky step. A crash leaves it behind, and this build then uses no snapshot.
  const mark = () => (isAtRisk && !document.hidden ? storage.put(MARKER, owner) : storage.remove(MARKER));
  const risk = (now) => ((isAtRisk = now), mark());
  document.addEventListener("visibilitychange", () => isAtRisk && mark()); // a phone may close a hidden tab
  addEventListener("pagehide", () => isAtRisk && storage.remove(MARKER));

  /** Whether the next start is sure to be an ordinary one. */
  function giveUp() {
    isAtRisk = false;
    return storage.put(MARKER, owner);
  }

  /** A function that starts Pyodide from the stored copy, if this build and browser have one. */
  async function find() {
    try {
      if (!isOn) return void (await drop());
      const reading = read();
      const headers = (await caches.match(key, { cacheName }))?.headers;
      if (headers?.get("owner") !== owner || risk(true) === false) return void (await drop());
      return (load, options) => restore(headers, reading.then((bytes) => bytes ?? startAgain()), load, options);
    } catch {
      return undefined; // storage is blocked
    }
  }

  /** The copy's bytes, or undefined if it is not sound. Meanwhile the page builds the interpreter. */
  function read() {
    const worker = startWorker("read");
    return worker.send({ cacheName, key }).finally(worker.stop);
  }

  /** The start has gone too far to do without the copy. The next one is ordinary, and makes a new copy. */
  async function startAgain() {
    if (await drop()) risk(false);
    else giveUp();
    location.reload();
    return new Promise(() => {});
  }

  /** Makes a copy once `job()` has given its files and the user has paused. */
  async function make(job) {
    // Firefox and Safari do not tell their memory, and a phone of unknown size may be a small one.
    const isPhone = /Android.*Mobile|iPhone/.test(navigator.userAgent);
    if (!isOn || (navigator["deviceMemory"] ?? (isPhone ? 0 : Infinity)) <= SMALL_DEVICE_GB) return;
    let worker;
    try {
      const message = await job();
      worker = startWorker("make"); // only now, so that its scripts come from the offline cache, which keeps their code
      await untilQuiet();
      if (risk(true) === false) return;
      if (await worker.send({ ...message, cacheName, key, owner })) risk(false);
      else giveUp();
    } catch (error) {
      console.info("Cluewise will start the ordinary way:", error);
    } finally {
      worker?.stop();
    }
  }

  return { find, make, giveUp, started: () => isAtRisk && risk(false) };
}

async function untilQuiet() {
  const watching = new AbortController();
  let isDisturbed;
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, () => (isDisturbed = true), { signal: watching.signal });
  }
  do {
    isDisturbed = false;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  } while (isDisturbed || document.documentElement.dataset.state !== "idle");
  watching.abort();
}
