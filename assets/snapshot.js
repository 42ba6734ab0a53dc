// A return visit starts from a copy of Python's memory. This is the only file that uses Pyodide's private
// snapshot API. The copy is made by a worker that runs this same file, with an interpreter of its own that
// never sees the page or its storage, so it can hold nothing that the user typed.
const SITE_PACKAGES = "import site; site.getsitepackages()[0]";
const PREPARE = "from solver.web.main import prepare; prepare";
const MARKER = "snapshot-off";
const QUIET_MS = 700;
/** Pyodide cannot restore a heap that has grown past the size that it starts with. */
const MOST_HEAP_BYTES = 31_457_280;
/** Making a copy nearly doubles the tab's memory for a moment. */
const SMALL_DEVICE_GB = 2;

const hashOf = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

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

  /** A function that starts Pyodide from the stored copy, if there is a sound one. */
  async function find() {
    try {
      if (!isOn) return void (await drop());
      const response = await caches.match(key, { cacheName });
      if (!response) return undefined;
      const bytes = new Uint8Array(await response.arrayBuffer());
      const isSound = response.headers.get("owner") === owner && response.headers.get("hash") === (await hashOf(bytes));
      if (!isSound || risk(true) === false) return void (await drop());
      return (load, options) => restore(bytes, Number(response.headers.get("files")), load, options);
    } catch {
      return undefined; // storage is blocked
    }
  }

  /** Makes a copy once `job()` has given its files and the user has paused. */
  async function make(job) {
    if (!isOn || navigator["deviceMemory"] <= SMALL_DEVICE_GB) return;
    let worker;
    try {
      worker = new Worker(import.meta.url, { type: "module" });
      const made = new Promise((resolve) => Object.assign(worker, { onmessage: resolve, onerror: resolve }));
      const message = await job();
      await untilQuiet();
      if (risk(true) === false) return;
      worker.postMessage({ ...message, cacheName, key, owner });
      if ((await made).data === "failed") giveUp();
      else risk(false);
    } catch (error) {
      console.info("Cluewise will start the ordinary way:", error);
    } finally {
      worker?.terminate();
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

// A snapshot holds no files. So what is stored is the memory, the installed files, and a list of those.
async function restore(bytes, listSize, load, options) {
  const { memorySize, files } = JSON.parse(new TextDecoder().decode(bytes.subarray(-listSize)));
  const pyodide = await load({ ...options, _loadSnapshot: bytes.subarray(0, memorySize) });
  const contents = bytes.slice(memorySize); // a copy, so that the rest can be freed
  let at = 0;
  for (const [path, size] of files) {
    if (size === null) pyodide.FS.mkdir(path);
    else pyodide.FS.writeFile(path, contents.subarray(at, (at += size)), { canOwn: true });
  }
  return pyodide;
}

export function checkHeap(bytes) {
  if (bytes <= MOST_HEAP_BYTES) return;
  const message = `The heap has grown to ${bytes} bytes, and Pyodide restores at most ${MOST_HEAP_BYTES}.`;
  throw Object.assign(new Error(message), { name: "HeapTooLargeError" });
}

async function makeInWorker(load, { options, downloads, words, cacheName, key, owner }) {
  self.fetch = async (url) => new Response(downloads[String(url)], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await load({ ...options, _makeSnapshot: true });
  const { FS } = pyodide;
  const home = pyodide.runPython(SITE_PACKAGES);
  for (const url of Object.keys(downloads).filter((each) => each.endsWith(".whl"))) {
    pyodide.unpackArchive(downloads[String(url)], "zip", { extractDir: home });
  }
  pyodide.runPython(PREPARE)(words);
  const below = (folder) =>
    FS.readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? [[path], ...below(path)] : [[path, FS.readFile(path)]]));
  checkHeap(pyodide._module.HEAP8.length);
  const [memory, files] = [pyodide.makeMemorySnapshot(), below(home)];
  const sizes = files.map(([path, data]) => [path, data?.length ?? null]);
  const list = new TextEncoder().encode(JSON.stringify({ memorySize: memory.length, files: sizes }));
  const parts = [memory, ...files.map(([, data]) => data ?? []), list];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  const headers = { owner, files: String(list.length), hash: await hashOf(bytes) };
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(key, new Response(bytes, { headers }));
}

if (!globalThis.document) {
  // Fetched at once, so that no request is timed by the user's pause.
  const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(`../vendor/pyodide/${name}`)));
  self.onmessage = async ({ data }) => {
    try {
      await makeInWorker((await scripts)[0].loadPyodide, data);
      postMessage("made");
    } catch (error) {
      console.info("Cluewise could not make a snapshot:", error);
      postMessage("failed");
    }
  };
}
