// Speaks up if the loader itself is missing, cut off, or too new for the browser. Hence the old syntax.
(function () {
  var version = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  var safari = /(?:iPhone|CPU) OS (\d+)_(\d+)|Version\/(\d+)\.(\d+).* Safari/.exec(navigator.userAgent);
  var safariVersion = safari && 100 * Number(safari[1] || safari[3]) + Number(safari[2] || safari[4]);
  // Only ever chooses the message for a failure: every browser gets its try.
  if (version ? Number(version[2]) < (version[1] === "Chrome" ? 112 : 121) : safari && safariVersion < 1604) document.documentElement.setAttribute("data-old", "");
})();

addEventListener("load", function () {
  if (window.cluewise) return;
  var text = document.getElementById("loading-text");
  var texts = JSON.parse(document.getElementById("interface").textContent).texts;
  var _ = function (message) {
    return texts[message] || message;
  };
  var browsers = _("Cluewise needs Safari 16.4 (iOS 16.4), Chrome 112 or Firefox 121, or a newer one.");
  var again = _("Check your connection, then try again.");
  document.documentElement.setAttribute("data-state", "failed");
  document.getElementById("loading-bar").hidden = true;
  text.textContent = document.documentElement.hasAttribute("data-old")
    ? _("This browser is too old.") + " " + browsers
    : [_("Cluewise could not start."), again, browsers].join(" ");

  var retry = document.getElementById("loading-retry");
  retry.hidden = false;
  retry.addEventListener("click", function () {
    if (document.querySelector("#screen[data-bare]")) {
      // early-input.js is not running either. After the reload it puts these back.
      var steps = (history.state && history.state.steps) || [];
      [].forEach.call(document.querySelectorAll("input.row-input"), function (input, place) {
        if (input.value) steps.push({ row: place, text: input.value });
      });
      history.replaceState({ steps: steps, isBelow: true }, "");
    }
    var scripts = document.querySelectorAll("script[src], link[rel=modulepreload][href^=assets], link[href*=preact]");
    var addresses = [].map.call(scripts, function (script) {
      return script.src || script.href;
    });
    var fresh = addresses.concat(location.href).map(function (address) {
      // The cached copy may be the bad one.
      return fetch(address, { cache: "reload" }).then(function (response) {
        return response.blob().then(function () {
          return response.ok;
        });
      });
    });
    Promise.all(fresh)
      .then(function (found) {
        if (!found.pop()) throw new Error("The page is not there");
        return navigator.serviceWorker && navigator.serviceWorker.getRegistration().then(takeOver, Boolean);
      })
      .then(function () {
        location.reload();
      })
      .catch(function () {
        text.textContent = _("Cluewise still cannot be reached.") + " " + again;
      });
  });

  // If the stored build is what is broken, a newer one that is waiting should replace it. As in updates.js.
  function takeOver(registration) {
    if (!registration || !registration.waiting) return;
    return new Promise(function (resolve) {
      navigator.serviceWorker.addEventListener("controllerchange", resolve);
      setTimeout(resolve, 3000);
      registration.waiting.postMessage("take over");
    });
  }
});
