// The panel that shows how loading goes, and turns every way of failing into a message.
import { loadingText } from "./first-paint.js";
import { _ } from "./interface.js";

const BROWSERS = _("Cluewise needs Safari 16.4 (iOS 16.4), Chrome 112 or Firefox 121, or a newer one.");
const RETRY = _("Check your connection, then try again.");
const MESSAGES = {
  old: [_("This browser is too old."), BROWSERS],
  unsupported: [_("Cluewise needs WebAssembly, which this browser lacks or has switched off.")],
  download: [_("Part of Cluewise did not download."), RETRY],
  unreadable: [_("This browser could not read part of the app."), BROWSERS, _("Is yours new enough?"), RETRY],
  unreachable: [_("Cluewise still cannot be reached."), RETRY, _("Your letters are kept.")],
  stalled: [_("Cluewise is taking too long to load."), RETRY],
  crashed: [_("Cluewise could not start."), _("Try again, and if that does not help, update your browser."), BROWSERS],
};

const html = document.documentElement;
const [panel, picture, message, bar, retryButton] = ["", "-screen", "-text", "-bar", "-retry"].map((part) =>
  document.getElementById(`loading${part}`),
);

let shownFailure;

/** `done` runs from 0 to 1. */
export function showProgress(done) {
  const text = done < 1 ? loadingText : _("Starting…");
  shownFailure = undefined;
  html.dataset.state = "loading";
  retryButton.hidden = true;
  Object.assign(bar, { hidden: false, max: 1, value: 0.9 * done });
  if (message.textContent !== text) message.textContent = text;
}

export function showFailure(cause) {
  // A download that was under way may fail after "Try again" has had its answer, which says more.
  if (cause === "download" && shownFailure === "unreachable") return;
  const kind = html.hasAttribute("data-old") ? "old" : cause; // guard.js has looked
  shownFailure = kind;
  html.dataset.state = "failed";
  message.textContent = MESSAGES[kind].join(" ");
  bar.hidden = true;
  retryButton.hidden = kind === "unsupported";
}

export function hidePanel() {
  panel.hidden = true;
  picture.replaceChildren();
}

export function onRetry(retry) {
  retryButton.addEventListener("click", async () => {
    retryButton.toggleAttribute("disabled", true);
    await retry();
    retryButton.toggleAttribute("disabled", false);
  });
}
