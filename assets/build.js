// What the build wrote into the page, and where this copy of the site keeps things.
export const BUILD = JSON.parse(document.getElementById("build").textContent);

export const address = (path) => new URL(path, location.href).href;

/** As in solver/web/page.py. */
const PREFIX = `cluewise:${new URL(".", location.href).pathname}:`;

/** "localStorage" or "sessionStorage". Where that is blocked or full, `get` gives null and `put` false. */
export function stored(place) {
  const attempt = (action, otherwise) => {
    try {
      return action(window[place]);
    } catch {
      return otherwise;
    }
  };
  const keys = () => attempt(Object.keys, []).filter((key) => key.startsWith(PREFIX));
  const names = () => keys().map((key) => key.slice(PREFIX.length));
  return {
    get: (name) => attempt((storage) => storage.getItem(PREFIX + name), null),
    put: (name, text) => attempt((storage) => storage.setItem(PREFIX + name, text) ?? true, false),
    names,
    clear: () => names().forEach((name) => attempt((storage) => storage.removeItem(PREFIX + name))),
    hasStreak: () => attempt((storage) => storage.getItem("hangman_streak") !== null, false),
    remove: (name) => attempt((storage) => storage.removeItem(PREFIX + name)),
  };
}
