// Speaks up if the loader itself is missing, cut off, or too new for the browser. Hence the old syntax.
addEventListener("load", function () {
  if (window.cluewise) return;
  document.documentElement.setAttribute("data-state", "failed");
  document.getElementById("loading-bar").hidden = true;
  document.getElementById("loading-text").textContent =
    "Cluewise could not start. Check your connection and try again, or update your browser.";

  var retry = document.getElementById("loading-retry");
  retry.hidden = false;
  retry.addEventListener("click", function () {
    var typed = [].map.call(document.querySelectorAll("input.row-input"), function (input) {
      return input.value;
    });
    history.replaceState({ typed: typed }, ""); // the loader puts them back
    var scripts = document.querySelectorAll("script[src], link[rel=modulepreload][href^=assets]");
    var fresh = [].map.call(scripts, function (script) {
      return fetch(script.src || script.href, { cache: "reload" }); // the cached copy may be the bad one
    });
    var reload = location.reload.bind(location);
    Promise.all(fresh).then(reload, reload);
  });

  // If the stored build is what is broken, a newer one that is waiting should replace it.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.getRegistration().then(function (registration) {
    if (registration && registration.waiting) registration.waiting.postMessage("take over");
  });
});
