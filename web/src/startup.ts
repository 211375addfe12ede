// A TV has no console, so a page that cannot start says why on the screen. Written in ES5.

window.addEventListener("error", function (event) {
  var app = document.getElementById("app");
  if (!app || app.firstChild) return;
  app.className = "startup-error";
  app.textContent =
    "parlor could not start in this browser. It needs Chromium 53 or later, or its equal.\n\n" +
    event.message +
    "\n\n" +
    navigator.userAgent;
});
