// Keeps one complete build for use offline. The build defines BUILD above this: its id, and each file's hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { clients, registration } = worker;

// Sites on one origin share their caches, so the names carry the scope. No URL holds a space.
const PREFIX = `cluewise ${registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const SHARED_LIFE_MS = 60_000;

let shared;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "refill") event.waitUntil(install().catch(() => {})); // a site on this origin may have emptied the cache
  if (event.data === "shared") handOverShared(event.ports[0]);
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = pathOf(event.request);
  if (path) event.respondWith(answer(path, event.request));
  if (method === "POST" && url.split("?")[0] === `${registration.scope}share`) event.respondWith(takeShared(event));
});

// The manifest's share target. What was shared reaches neither the network nor any storage.
async function takeShared(event) {
  const form = await event.request.formData().catch(() => new FormData());
  const picture = form.get("picture");
  const mine = (shared = { item: picture instanceof File && picture.size ? picture : form.get("text") || form.get("title"), release: undefined });
  // Waiting keeps the worker, and so its memory, alive until the page asks.
  const taken = new Promise((release) => setTimeout((mine.release = release), SHARED_LIFE_MS));
  event.waitUntil(taken.then(() => (mine.item = null)));
  return Response.redirect(`${registration.scope}?shared#/wordle`, 303);
}

function handOverShared(port) {
  port.postMessage(shared?.item ?? null);
  shared?.release();
}

// One missing or mismatched file fails the install, so a half-deployed build never replaces a whole one.
async function install() {
  const cache = await caches.open(CACHE);
  const there = new Set((await cache.keys()).map(({ url }) => url));
  const keep = async (path) => cache.put(key(path), (await caches.match(key(path))) ?? (await fetchChecked(path)));
  const missing = Object.keys(BUILD.files).filter((path) => !there.has(key(path)));
  await Promise.all(missing.reverse().map(keep)); // the word files first, since the page may be waiting for one
}

async function activate() {
  const names = await caches.keys();
  const mine = names.filter((name) => name.startsWith(PREFIX));
  // Names come in order of creation; one after this build's belongs to a newer build, still installing.
  await Promise.all(mine.slice(0, Math.max(mine.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
  await clients.claim();
}

/** The build's file that a request asks for, if any. */
function pathOf({ method, url }) {
  const address = url.split(/[?#]/)[0];
  const path = address.slice(registration.scope.length) || "index.html";
  return method === "GET" && address.startsWith(registration.scope) && Object.hasOwn(BUILD.files, path) && path;
}

/** The hash is part of the key, so a later build finds the files that have not changed. */
function key(path) {
  return `${registration.scope}${path}?${encodeURIComponent(BUILD.files[path])}`;
}

async function answer(path, request) {
  const kept = await caches.match(key(path), { cacheName: CACHE }).catch(() => undefined);
  const isDoubted = request.cache === "reload" && request.mode !== "navigate"; // the loader's second try
  if (kept && !isDoubted) return kept;
  try {
    const response = await fetchChecked(path);
    await (await caches.open(CACHE)).put(key(path), response.clone());
    return response;
  } catch {
    return kept ?? fetch(request);
  }
}

/** The browser's cache spares a second download after a first visit, but may hold an older build's file. */
async function fetchChecked(path) {
  const get = (cache) => fetch(path, { cache, integrity: BUILD.files[path] });
  const response = await get("default").catch(() => get("reload"));
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}
