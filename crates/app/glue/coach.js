// A Web Worker that runs one game's engine. The page sends one question at a time.
// The server puts `MODULE`, `NETWORK`, `BOOK` and wasm-bindgen's loader in front of this text.
/* global MODULE, NETWORK, BOOK */
const coach = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const siteRoot = new URL("..", coach.location.href).href;
// The page asks again under this name, so that a bad copy in the browser's cache is passed over.
/** @type {RequestCache} */
const cacheMode = coach.name === "retry" ? "reload" : "default";
// A plain http:// page has no Cache API, and a private window may refuse it.
// That the network's cache exists also tells the service worker that its coach is in use.
const dataCache = coach.caches
  ?.open(`sutja-${NETWORK ? "network" : "book"} ${siteRoot}`)
  .catch(() => undefined);
/** The coach can search and estimate without its book, so it does not wait long for it. */
const BOOK_WAIT_MILLIS = 4000;

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options = { cache: cacheMode }) {
  const response = await fetch(siteRoot + path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {DataFile} file */
async function downloadWithProgress({ path, length }) {
  coach.postMessage({ percent: 0 });
  const body = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ ((await request(path)).body);
  const reader = body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    coach.postMessage({ percent: Math.min(100, Math.floor((100 * received) / length)) });
  }
  return new Blob(chunks);
}

/** @param {Blob | Response} file */
const load = async (file) => wasm_bindgen.load(new Uint8Array(await file.arrayBuffer()));

/**
 * An engine's data is kept from its first use on, as not every visitor needs it.
 * @param {DataFile} file
 * @param {(file: DataFile) => Promise<Blob>} download
 */
async function loadData(file, download) {
  const address = siteRoot + file.path;
  const cache = await dataCache;
  const kept = await cache?.match(address).catch(() => undefined);
  if (kept && (await load(kept))) return true;
  await cache?.delete(address);
  // The last one stays, for pages of the release before.
  for (const key of (await cache?.keys())?.slice(0, -1) ?? []) await cache?.delete(key);
  const downloaded = await download(file);
  if (!(await load(downloaded))) return false;
  await cache?.put(address, new Response(downloaded)).catch(() => {});
  return true;
}

/**
 * No retry is offered for it, so a bad copy in the browser's cache is always passed over.
 * @param {DataFile} file
 */
const downloadBook = async ({ path }) =>
  (await request(path, { cache: "reload", signal: AbortSignal.timeout(BOOK_WAIT_MILLIS) })).blob();

async function start() {
  await wasm_bindgen({ module_or_path: (await request(MODULE)).arrayBuffer() });
  if (BOOK) await loadData(BOOK, downloadBook).catch(() => {});
  return true;
}

/**
 * Loads a part of the coach and checks it. Resolves to what went wrong, if anything.
 * @param {() => Promise<unknown>} loadPart Resolves to false for a damaged file.
 */
async function prepare(loadPart) {
  try {
    if (!(await loadPart())) return { fault: "damaged" };
    return wasm_bindgen.is_sound() ? undefined : { fault: "unsound" };
  } catch (error) {
    const { CompileError, RuntimeError } = WebAssembly;
    const isUnsound = error instanceof CompileError || error instanceof RuntimeError;
    return { fault: isUnsound ? "unsound" : "download" };
  }
}

/** @param {{id: number, question: Uint8Array}} asked */
async function reply({ id, question }) {
  const answer = wasm_bindgen.answer(question);
  // A question that needs the network has no answer until that is loaded.
  if (answer.length > 0 || !NETWORK) return { id, answer };
  const failure = await prepare(() => loadData(NETWORK, downloadWithProgress));
  return failure ?? { id, answer: wasm_bindgen.answer(question) };
}

/** @param {MessageEvent} message */
coach.onmessage = async ({ data }) =>
  coach.postMessage(await reply(data).catch(() => ({ fault: "engine" })));

prepare(start).then((failure) => coach.postMessage(failure ?? { ready: true }));
