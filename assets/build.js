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
  return {
    get: (name) => attempt((storage) => storage.getItem(PREFIX + name), null),
    put: (name, text) => attempt((storage) => storage.setItem(PREFIX + name, text) ?? true, false),
    isEmpty: () => attempt((storage) => !Object.keys(storage).some((key) => key.startsWith(PREFIX) || key === "hangman_streak"), true),
    remove: (name) => attempt((storage) => storage.removeItem(PREFIX + name)),
  };
}
