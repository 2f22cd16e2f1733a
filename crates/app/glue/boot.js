// Runs before the module arrives: applies the settings, paints the page's frame and holds keys.
// It keeps to old syntax, so that a browser too old for the rest still says so.
(() => {
  const html = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const query = location.search.toLowerCase();

  /** @param {string} name */
  const saved = (name) => {
    try {
      return localStorage.getItem("sutja." + name);
    } catch (blocked) {
      return null;
    }
  };
  /** @param {string | null} tag */
  const spoken = (tag) => (tag || "").split("-").find((code) => /^(ko|en)$/.test(code));
  /** @param {string} kind */
  const templates = (kind) =>
    /** @type {HTMLTemplateElement[]} */ (
      Array.from(document.querySelectorAll(`template.${kind}[lang=${html.lang}]`))
    );

  const asked = spoken(new URLSearchParams(query).get("lang"));
  html.lang =
    asked || [saved("lang")].concat(navigator.languages).map(spoken).find(Boolean) || "en";
  html.dataset.theme = saved("theme") || "system";
  html.dataset.animation = saved("animation") || "normal";
  html.dataset.sound = saved("sound") || "off";
  html.dataset.vibration = saved("vibration") || "on";

  // A page that Back brings to life must not undo a setting that was changed meanwhile.
  const settings = () => ["lang", "theme", "animation", "sound", "vibration"].map(saved).join();
  let left = "";
  addEventListener("pagehide", () => (left = settings()));
  addEventListener(
    "pageshow",
    (page) => page.persisted && left !== settings() && location.reload()
  );

  const frames = templates("frame");
  const pairs = query.split(/[?&]/);
  const frame = frames.find((each) => pairs.includes(each.dataset.query || "?")) || frames[0];
  document.title = frame.dataset.title || "";
  app.append(frame.content);
  app.querySelectorAll("a").forEach((link) => {
    if (link.dataset.rules) link.search = saved("rules." + link.dataset.rules) || "";
    if (asked) link.search += (link.search ? "&" : "") + "lang=" + asked;
  });

  const files = /** @type {HTMLLinkElement | null} */ (document.getElementById("module"));
  if (!files) return;

  /** @param {boolean} incapable */
  const explainFailure = (incapable) =>
    app.children[1].append(templates("failure")[0].content.children[incapable ? 0 : 1]);

  /** @param {string} name */
  const download = (name) =>
    fetch(files.dataset[name] || "").then((response) =>
      response.ok ? response : Promise.reject(response.status)
    );

  /** @type {KeyboardEvent[]} */
  const earlyKeys = [];
  /** @param {KeyboardEvent} key */
  const holdKey = (key) => {
    key.stopPropagation();
    // Enter on a link is the browser's.
    if (key.target === document.body && !key.repeat) earlyKeys.push(key);
  };
  addEventListener("keydown", holdKey, true);

  /** @type {ModuleExports} */
  let exports;
  /** @type {Boot} */
  const boot = (window.sutja = {
    words: (lang) => download(lang).then((response) => response.text()),
    releaseKeys() {
      removeEventListener("keydown", holdKey, true);
      earlyKeys.forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", key)));
    },
    __wasm_split_load_extras(callback, data) {
      /** @param {boolean} loaded */
      const answer = (loaded) => exports.__indirect_function_table.get(callback)(data, loaded);
      download("extras")
        .then((response) => response.arrayBuffer())
        .then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: exports }))
        .then(
          () => answer(true),
          () => answer(false)
        );
    },
  });

  // The offer comes once, maybe before the module does. The backup page makes it, after a warning.
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    boot.installOffer = offer;
  });

  // Asking IndexedDB anything takes a while, which is best spent waiting for the module.
  Promise.resolve()
    .then(() => indexedDB.databases())
    .then((all) => (boot.isFirstVisit = !all.some((each) => each.name === "sutja")))
    .catch(() => {});

  // Caching the other pages must not compete with this one's first moves.
  const cacheSiteWhenIdle = () => {
    const register = () =>
      navigator.serviceWorker.register(html.dataset.root + "service-worker.js");
    const whenIdle = window.requestIdleCallback || setTimeout;
    // Without a worker the site only loses offline play, so a refusal needs no message.
    if ("serviceWorker" in navigator)
      setTimeout(() => whenIdle(() => register().catch(() => {})), 1500);
  };

  // The words must not arrive after the module, so they are asked for now. A failure is shown below.
  const catalogue = boot.words(html.lang);
  catalogue.catch(() => {});

  addEventListener("DOMContentLoaded", () => {
    // An old browser cannot even parse the loader.
    if (typeof WebAssembly !== "object" || typeof wasm_bindgen !== "function") {
      return explainFailure(true);
    }
    // Only with these options does every browser, Safari too, use the preloaded response.
    const module = fetch(files.href, { credentials: "include", mode: "no-cors" });
    Promise.all([wasm_bindgen({ module_or_path: module }), catalogue]).then(
      ([instantiated, words]) => {
        exports = instantiated;
        wasm_bindgen.start(words);
        cacheSiteWhenIdle();
      },
      (error) => explainFailure(error instanceof WebAssembly.CompileError)
    );
  });
})();
