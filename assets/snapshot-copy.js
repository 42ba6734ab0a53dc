// A copy of Python's memory: how it is made, read and restored. This is the only file that uses Pyodide's private
// snapshot API. Making and reading happen in a worker that runs this same file. It makes the copy with an interpreter
// of its own that never sees the page or its storage, so the copy can hold nothing that the user typed.
//
// What is stored: Pyodide's header, the blocks of memory that are in use, the installed files that are not already
// imported, and a list of them all.
const SITE_PACKAGES = "import site; site.getsitepackages()[0]";
const IMPORTED = "import json, sys; json.dumps([getattr(each, '__file__', None) for each in sys.modules.values()])";
const PREPARE = "from solver.web.main import prepare; prepare";
/** Pyodide cannot restore a heap that has grown past the size that it starts with. */
const MOST_HEAP_BYTES = 31_457_280;
/** A run of zeros this long is stack or heap that was never used, and needs no restoring. */
const BLOCK_BYTES = 512 * 1024;

/** SHA-256 in hexadecimal, which a header carries unchanged. */
export async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `job` is "make" or "read". `send` gives the job its input, and the result is undefined if the job failed. */
export function startWorker(job) {
  const worker = new Worker(import.meta.url, { type: "module", name: job });
  const result = new Promise((resolve) => Object.assign(worker, { onmessage: resolve, onerror: resolve }));
  return {
    send: async (input) => (worker.postMessage(input), (await result).data),
    stop: () => worker.terminate(),
  };
}

/**
 * Starts Pyodide from a stored copy, given its headers and a promise of its bytes. Pyodide would wait for all of the
 * memory before it built its module. So it is handed only its header, and the rest goes straight into the heap.
 */
export async function restore(headers, reading, load, options) {
  const header = new Uint8Array(Number(headers.get("header")));
  let [bytes, at, files] = [new Uint8Array(), 0, []];
  const next = (size) => bytes.subarray(at, (at += size));
  async function createPyodideModule(settings) {
    const module = await options.createPyodideModule(settings);
    bytes = await reading;
    const list = JSON.parse(new TextDecoder().decode(bytes.subarray(-Number(headers.get("list")))));
    header.set(next(header.length));
    for (const start of list.blocks) module.HEAPU8.set(next(BLOCK_BYTES), start);
    [bytes, at, files] = [bytes.slice(at), 0, list.files]; // a copy, so that the rest can be freed
    return module;
  }
  const pyodide = await load({ ...options, createPyodideModule, _loadSnapshot: header });
  for (const [path, size] of files) {
    if (size === null) pyodide.FS.mkdir(path);
    else pyodide.FS.writeFile(path, next(size), { canOwn: true });
  }
  return pyodide;
}

export function checkHeap(bytes) {
  if (bytes <= MOST_HEAP_BYTES) return;
  const message = `The heap has grown to ${bytes} bytes, and Pyodide restores at most ${MOST_HEAP_BYTES}.`;
  throw Object.assign(new Error(message), { name: "HeapTooLargeError" });
}

async function read({ cacheName, key }) {
  const response = await caches.match(key, { cacheName });
  if (!response) return undefined;
  const bytes = new Uint8Array(await (await response.blob()).arrayBuffer()); // copied once, not chunk by chunk
  if (response.headers.get("sha256") !== (await hashOf(bytes))) throw new Error("The snapshot is damaged.");
  return bytes;
}

async function make(load, { options, downloads, words, cacheName, key, owner }) {
  self.fetch = async (url) => new Response(downloads[String(url)], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await load({ ...options, _makeSnapshot: true });
  const { FS } = pyodide;
  const home = pyodide.runPython(SITE_PACKAGES);
  const wheel = Object.keys(downloads).find((url) => /\/solver-[^/]+\.whl$/.test(url));
  pyodide.unpackArchive(downloads[wheel], "zip", { extractDir: home });
  pyodide.runPython(PREPARE)(words);
  const imported = JSON.parse(pyodide.runPython(IMPORTED));
  const below = (folder) =>
    FS.readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .filter((path) => !imported.includes(path))
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? [[path], ...below(path)] : [[path, FS.readFile(path)]]));
  const heapSize = pyodide._module.HEAP8.length;
  checkHeap(heapSize);
  const [memory, files] = [pyodide.makeMemorySnapshot(), below(home)];
  const [header, heap] = [memory.subarray(0, -heapSize), memory.subarray(-heapSize)];
  const block = (start) => heap.subarray(start, start + BLOCK_BYTES);
  const starts = Array.from({ length: heapSize / BLOCK_BYTES }, (_, place) => place * BLOCK_BYTES);
  const blocks = starts.filter((start) => block(start).some(Boolean));
  const sizes = files.map(([path, data]) => [path, data?.length ?? null]);
  const list = new TextEncoder().encode(JSON.stringify({ blocks, files: sizes }));
  const parts = [header, ...blocks.map(block), ...files.map(([, data]) => data ?? []), list];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  const headers = { owner, header: String(header.length), list: String(list.length), sha256: await hashOf(bytes) };
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(key, new Response(bytes, { headers }));
  return true;
}

if (!globalThis.document) {
  const job = String(self.name);
  // Fetched at once, so that no request is timed by the user's pause.
  const names = job === "make" ? ["pyodide.mjs", "pyodide.asm.mjs"] : [];
  const scripts = Promise.all(names.map((name) => import(`../vendor/pyodide/${name}`)));
  self.onmessage = async ({ data }) => {
    try {
      const result = await (job === "make" ? make((await scripts)[0].loadPyodide, data) : read(data));
      postMessage(result, { transfer: result instanceof Uint8Array ? [result.buffer] : [] });
    } catch (error) {
      console.info(`Cluewise could not ${job} a snapshot:`, error);
      postMessage(undefined);
    }
  };
}
