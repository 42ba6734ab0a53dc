// Erase reaches only running pages. So a tab that leaves with something stored notes a mark that the device also has,
// and if the mark is gone when it comes back, the data was erased meanwhile.
import { stored } from "./build.js";

const KEY = "away";
const [tab, device] = [stored("sessionStorage"), stored("localStorage")];

function wasErased() {
  const mark = tab.get(KEY);
  tab.remove(KEY);
  if (!mark || mark === device.get(KEY)) return false;
  tab.clear();
  return true;
}

addEventListener("pagehide", () => {
  const mark = device.get(KEY) ?? String(Math.random());
  if (tab.names().length && device.put(KEY, mark)) tab.put(KEY, mark);
});
addEventListener("pageshow", ({ persisted }) => persisted && wasErased() && location.reload());

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "reload") tab.remove(KEY);
else wasErased();

export const isDeviceEmpty = () => device.names().every((name) => name === KEY) && !device.hasStreak();
