// The page's side of the service worker: installs it, and offers a newer build once that is complete.
const SCRIPT = "service-worker.js";
const TAKEOVER_MS = 3_000;

const LOOK_AGAIN_MS = 30;

let registration, registering;
let wasReplaced = false;

function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // some browsers throw here when storage is blocked
  }
}

/** By this copy's own worker, that is: one in a folder further up can control the page too. */
export function isServedByWorker() {
  return workers()?.controller?.scriptURL === new URL(SCRIPT, location.href).href;
}

export const canWorkOffline = () => Boolean(workers());
export const isReplaced = () => wasReplaced;

/** Settles once the worker holds the whole build. */
export async function untilOffline() {
  while (!isServedByWorker()) {
    await new Promise((resolve) => workers().addEventListener("controllerchange", resolve, { once: true }));
  }
}

/** A file's bytes from the download that the worker makes anyway, so that no request tells what was typed. */
export async function fromInstall(address, cacheName) {
  const { installing } = (await registering?.catch(() => undefined)) ?? {};
  while (installing && installing.state !== "redundant" && !isServedByWorker()) {
    const kept = await caches.match(address, { cacheName, ignoreSearch: true }).catch(() => undefined);
    if (kept) return new Uint8Array(await kept.arrayBuffer());
    if (installing.state !== "installing") break;
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  }
  return undefined;
}

/** The worker keeps what the share sheet sent in its memory, until this asks for it. */
export function takeShared() {
  if (location.search !== "?shared") return undefined;
  history.replaceState(history.state, "", location.pathname + location.hash);
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => resolve(event.data);
    if (isServedByWorker()) workers().controller.postMessage("shared", [channel.port2]);
    else resolve(null);
  });
}

/** Without a worker (private windows, blocked or full storage) the app still runs, but only online. */
export async function installWorker() {
  if (registration) return;
  try {
    registration = await (registering = workers().register(SCRIPT, { updateViaCache: "none" }));
    watchForUpdates();
    if (isServedByWorker()) workers().controller.postMessage("refill");
  } catch (error) {
    console.info("Cluewise will not be available offline:", error);
  }
}

/**
 * A reload alone leaves a waiting build waiting, so it is told to take over first. Call this while the page asks for
 * nothing: in Chromium a request puts the change off, and a reload that then meets it can hang.
 */
export async function activateUpdate() {
  if (!registration?.waiting) return;
  await new Promise((resolve) => {
    workers().addEventListener("controllerchange", resolve);
    setTimeout(resolve, TAKEOVER_MS);
    registration.waiting.postMessage("take over");
  });
}

function watchForUpdates() {
  const offerIfWaiting = () => registration.waiting && registration.active && offerUpdate();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  const check = () => document.hidden || registration.update().catch(() => {}); // fails when offline
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  // An installed app can stay open for weeks with no navigation, which is when browsers check.
  document.addEventListener("visibilitychange", check);
  if (registration.active) check();
}

function offerUpdate() {
  document.getElementById("update").hidden = false;
}

/** Only the worker keeps a shared picture from reaching the host, so there is no share target without it. */
function offerSharing() {
  if (isServedByWorker()) document.querySelector("link[rel=manifest]").setAttribute("href", "assets/sharing.webmanifest");
}

offerSharing();
workers()?.addEventListener("controllerchange", offerSharing);

// Another tab has accepted an update. This one runs on, but the files that it has yet to fetch may be gone.
let wasServed = isServedByWorker();
workers()?.addEventListener("controllerchange", () => {
  wasReplaced ||= wasServed;
  wasServed = isServedByWorker();
  if (wasReplaced) offerUpdate();
});
