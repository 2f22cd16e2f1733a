// Serves the whole site from a cache that holds exactly one release.
// The server puts `RELEASE`, `FILES` and `ON_REQUEST` in front of this text.
/* global RELEASE, FILES, ON_REQUEST */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Several copies of the site may share one origin under different paths.
const cachePrefix = `sutja ${scope} `;
const cacheName = cachePrefix + RELEASE;

/** @param {string} path */
const isPage = (path) => path === "" || path.endsWith("/");

/**
 * A page names its release and a module's name holds its hash, so a host that is
 * half-way through an upload fails the install, and the browser tries again later.
 * @param {string} path
 */
async function download(path) {
  const hashed = path.startsWith("assets/");
  const response = await fetch(scope + path, { cache: hashed ? "default" : "no-cache" });
  const body = await response.blob();
  const wrongKind = hashed && body.type.startsWith("text/html");
  if (!response.ok || wrongKind || (isPage(path) && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${path} is not of release ${RELEASE}`);
  }
  const headers = new Headers(response.headers);
  ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
  return new Response(body, { headers });
}

async function install() {
  /** @param {string} path */
  const named = async (path) => ({ path, response: await download(path) });
  const files = await Promise.all(FILES.map(named));
  // The 2048 coach makes this cache when it first starts, which may have been just now.
  if (await caches.has(`sutja-network ${scope}`)) files.push(await named(ON_REQUEST));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, response }) => cache.put(scope + path, response)));
  // Open pages keep running their own release; only later loads get this one.
  await worker.skipWaiting();
}

/**
 * Earlier releases stay while any other page is open, as it might need them. The last of them
 * always stays, because a page that Back can bring to life is not among the clients.
 * @param {string} loadingPage
 */
async function dropEarlierReleases(loadingPage) {
  if ((await worker.clients.matchAll()).some((page) => page.id !== loadingPage)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName) - 1));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  // A hashed name means the same bytes in every release.
  const among = path.startsWith("assets/") ? {} : { cacheName };
  const kept = await caches.match(scope + path, among);
  if (kept || path !== ON_REQUEST) return kept ?? fetch(request);
  const response = await download(path);
  // A full disk must not cost the hint.
  await (await caches.open(cacheName)).put(scope + path, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(scope.length).replace(/index\.html$/, "");
  if (FILES.includes(path + "/")) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (FILES.includes(path) || path.startsWith("assets/")) {
    event.respondWith(answer(request, path));
    // Only a page's first module comes in this mode. An old page may ask for the same extras.
    const startsThisRelease =
      FILES.includes(path) && path.endsWith(".wasm") && request.mode === "no-cors";
    if (startsThisRelease) event.waitUntil(dropEarlierReleases(event.clientId));
  }
});
