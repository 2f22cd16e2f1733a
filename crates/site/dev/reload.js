// Reloads the page when `scripts/dev` has a new site, and shows what keeps it from making one.
(async () => {
  // A cached site would hide the changes, so there is no worker to register.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  const errors = document.createElement("pre");
  errors.id = "compile-errors";
  errors.style.cssText =
    "position:fixed;inset:0;z-index:99;margin:0;padding:1em;overflow:auto;background:#211;color:#fdd";
  for (;;) {
    // The server is away for a moment when it restarts.
    const state = await fetch("/dev/state").then(
      (response) => response.text(),
      () => null,
    );
    if (state) {
      const [release, ...lines] = state.split("\n");
      if (release !== document.documentElement.dataset.release) return location.reload();
      const text = lines.join("\n");
      if (errors.textContent !== text) errors.textContent = text;
      if (!text) errors.remove();
      else if (!errors.isConnected) document.body.append(errors);
    }
    await new Promise((wake) => setTimeout(wake, 200));
  }
})();
