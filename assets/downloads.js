// Fetches the site's files and checks them against the sizes and hashes that the build wrote into the page.
import { BUILD } from "./build.js";

const STALL_MS = 30_000;
const REFRESH_MS = 4_000;
/** The real `fetch`: python.js stands in for it while Python starts. */
export const network = window.fetch.bind(window);

/** A file's bytes. A bad first copy may be the browser's cached one, so the second try goes past that. */
export async function download(path, onProgress = () => {}) {
  if (!(path in BUILD.files)) throw new Error(`${path} is not part of this site`);
  try {
    return await fetchChecked(path, "default", onProgress);
  } catch {
    return await fetchChecked(path, "reload", onProgress);
  }
}

/** Whether a reload would find the page, and not the browser's own error page. */
export async function isReachable() {
  const options = { cache: "reload", signal: AbortSignal.timeout(STALL_MS) };
  return (await network(location.href, options).catch(() => undefined))?.ok;
}

/** Replace the browser's cached copies of scripts, which it loads unchecked. */
export function refresh(paths) {
  const fetched = paths.map(async (path) => (await network(path, { cache: "reload" })).blob());
  return Promise.race([Promise.allSettled(fetched), new Promise((resolve) => setTimeout(resolve, REFRESH_MS))]);
}

async function fetchChecked(path, cache, onProgress) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(new Error(`${path} stopped arriving`)), STALL_MS);
  let timer = watch();
  try {
    const response = await network(path, { cache, signal: stall.signal });
    if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}`);
    const { size, integrity } = BUILD.files[path];
    const file = await read(response, size, (bytes) => {
      clearTimeout(timer);
      timer = watch();
      onProgress(bytes);
    });
    if (!file || !(await hasHash(file, integrity))) throw new Error(`${path} is cut off, or from another build`);
    return file;
  } finally {
    clearTimeout(timer);
  }
}

/** The body, if it has the expected size. */
async function read(response, size, onProgress) {
  const reader = response.body.getReader();
  const file = new Uint8Array(size);
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (bytes + chunk.value.length > size) return undefined;
    file.set(chunk.value, bytes);
    onProgress((bytes += chunk.value.length));
  }
  return bytes === size ? file : undefined;
}

async function hasHash(file, integrity) {
  if (!crypto.subtle) return true; // a page served over plain HTTP cannot hash
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", file));
  return `sha256-${btoa(String.fromCharCode(...hash))}` === integrity;
}
