// Each language has a page of its own. This goes to the right one, and has the words that the scripts show.
import { stored } from "./build.js";
import { isDeviceEmpty } from "./erased.js";

const { language, languages, route, texts } = JSON.parse(document.getElementById("interface").textContent);
const device = stored("localStorage");

export { language };
export const _ = (text) => texts[text] ?? text;

export function openInterface(code) {
  location.replace(`${code === "en" ? "./" : `${code}.html`}${location.search}${location.hash}`);
}

/** As solver/app/interface.py stores it. */
function choice() {
  try {
    return JSON.parse(device.get("interface")).data;
  } catch {
    return "";
  }
}

/** A page that names its language or its subject gives way only to a choice. An earlier release's data keeps English. */
function wanted() {
  const browsers = navigator.language.slice(0, 2).toLowerCase();
  let chosen = choice();
  if (!chosen && browsers !== "en" && languages.includes(browsers) && isDeviceEmpty()) {
    device.put("interface", JSON.stringify({ version: 1, data: (chosen = "auto") }));
  }
  if (languages.includes(chosen)) return chosen;
  return chosen === "auto" && language === "en" && !route && languages.includes(browsers) ? browsers : language;
}

if (route && !location.hash) history.replaceState(history.state, "", `#/${route}`);
export const isLeaving = wanted() !== language;
if (isLeaving) openInterface(wanted());
