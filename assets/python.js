// Starts Pyodide and PyScript side by side, and hands over to `solver.web.main`.
import { address, BUILD } from "./build.js";
import { network } from "./downloads.js";

const PYODIDE = "vendor/pyodide/";
const EMPTY_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");
const MAIN = `
from js import cluewise
try:
    from solver.web.main import start
    await start()
except Exception:
    import traceback
    cluewise.crashed(traceback.format_exc())
`;

export const INTERPRETER = `${PYODIDE}pyodide.asm.wasm`;

let interpreter;

/**
 * `file(path)` gives the bytes of a file of the build, and `compiled` is a promise of the interpreter's module.
 * `found` is a promise of what stands in for an ordinary start, if anything does.
 * All that is replaced here is put back when the signal aborts.
 */
export async function startPython({ file, compiled, found, signal }) {
  answerRequests(file, signal);
  replaceIndexedDB(signal);
  interpreter = boot(compiled, found);
  await Promise.all([interpreter, found.then((restore) => startPyScript({ installs: !restore, signal }))]);
}

/** For PyScript, through interpreter.js. */
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await interpreter;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}

export function pyodideOptions() {
  return { indexURL: address(PYODIDE), packageBaseUrl: address(PYODIDE), lockFileContents: BUILD.lock };
}

async function boot(compiled, found) {
  const [{ loadPyodide: load }, { default: create }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(PYODIDE + name))),
  );
  // Pyodide would compile the interpreter only now, and hang if that failed. So it is given an empty module,
  // for which it completes the imports, and the real one is instantiated here.
  const createPyodideModule = (settings) =>
    new Promise((resolve, reject) => {
      const instantiate = async (imports) => [await WebAssembly.instantiate(await compiled, imports), await compiled];
      const { instantiateWasm: completeImports } = settings;
      settings.instantiateWasm = (imports, done) =>
        completeImports(imports, () => instantiate(imports).then((made) => done(...made)).catch(reject));
      create(settings).then(resolve, reject);
    });
  const options = { ...pyodideOptions(), createPyodideModule };
  const restore = await found;
  return restore ? restore(load, options) : load(options);
}

async function startPyScript({ installs, signal }) {
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  const { packages, plugins, ...rest } = BUILD.config;
  add("py-config", { hidden: true, textContent: JSON.stringify({ ...rest, plugins, ...(installs && { packages }) }) });
  // Without a configuration of its own, PyScript's MicroPython side would fetch every plugin.
  add("mpy-config", { hidden: true, textContent: JSON.stringify({ plugins }) });
  const { hooks } = await import(address("vendor/pyscript/core.js"));
  // This hook is for workers only, but preparing it at start would need 'unsafe-eval'.
  const hook = hooks.worker.onBeforeRunAsync;
  const callbacks = [...hook];
  hook.clear();
  signal.addEventListener("abort", () => callbacks.forEach((callback) => hook.add(callback)));
  // A bad script fails here, where it is noticed. One at a time: WebKit trips over a shared top-level await.
  for (const path of BUILD.scripts) await import(address(path));
  add("script", { type: "py", textContent: MAIN });
}

// Pyodide asks for its files one after another, checks few of them, and hangs if one is missing. It has no
// option that takes their bytes, so its requests are answered from the loader's checked copies.
function answerRequests(file, signal) {
  const original = window.fetch;
  const paths = new Map(BUILD.start.map((path) => [address(path), path]));
  window.fetch = async (request, options) => {
    const path = paths.get(address(request instanceof Request ? request.url : request));
    if (path === INTERPRETER) return new Response(EMPTY_MODULE, { headers: { "Content-Type": "application/wasm" } });
    return path ? new Response(await file(path)) : network(request, options);
  };
  signal.addEventListener("abort", () => (window.fetch = original));
}

// PyScript opens IndexedDB for a package cache even when that is off, and dies if storage is blocked.
// So while it starts it gets a database that is always empty.
function replaceIndexedDB(signal) {
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => answer(database) } });
  signal.addEventListener("abort", () =>
    original ? Object.defineProperty(window, "indexedDB", original) : delete window.indexedDB,
  );
}
