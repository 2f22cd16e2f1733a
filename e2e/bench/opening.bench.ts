// Sutja's 2048 beside the original, on a slow phone's network and processor.
import { type Browser, test } from "@playwright/test";
import { PHONE } from "../support/browser";
import { hostFolder, serve } from "../support/hosts";
import { compare, median } from "./report";

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const KEYS_PER_ROUND = 40;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

interface Probe {
  firstMove: Promise<number>;
  /** For each key: milliseconds until the board was right, first repainted, and painted right. */
  keys: { updated: number; firstFrame: number; painted: number }[];
}

/** Runs in both pages alike. It moves as soon as there are tiles, and then times real keys. */
function installProbe(board: string) {
  const tiles = () =>
    [...document.querySelectorAll(`${board} .tile`)]
      .map((tile) => tile.className + tile.textContent)
      .join();
  const boardChanges = (then: () => void) => {
    const observer = new MutationObserver((records) => {
      if (!records.some(({ target }) => (target as Element).closest?.(board))) return;
      observer.disconnect();
      then();
    });
    observer.observe(document, { childList: true, subtree: true });
    return observer;
  };
  // A resize observer fires in the first frame that is laid out from now on, even one already
  // under way, as the original's is. A message posted there arrives once that frame is painted.
  const drawn = (then: () => void) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const channel = new MessageChannel();
      channel.port1.onmessage = then;
      channel.port2.postMessage(null);
    });
    observer.observe(document.body);
  };
  const firstMove = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!tiles()) return;
      observer.disconnect();
      drawn(() => {
        let moved = false;
        boardChanges(() => {
          moved = true;
          drawn(() => resolve(performance.now()));
        });
        // Two tiles can be stuck in one direction, but never in both of these.
        const press = (code: string, keyCode: number) =>
          document.dispatchEvent(
            new KeyboardEvent("keydown", { code, keyCode, which: keyCode } as KeyboardEventInit),
          );
        press("ArrowLeft", 37);
        setTimeout(() => moved || press("ArrowRight", 39), 50);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const probe: Probe = { firstMove, keys: [] };
  // The original redraws the old board in one frame and gives tiles their new places in the next.
  let waiting: MutationObserver | undefined;
  const timeKey = (key: KeyboardEvent) => {
    const elapsed = () => performance.now() - key.timeStamp;
    const times = { updated: 0, firstFrame: 0, painted: 0 };
    waiting?.disconnect();
    waiting = new MutationObserver(() => {
      if (!times.updated) probe.keys.push(times);
      times.updated = elapsed();
      drawn(() => {
        times.painted = elapsed();
        times.firstFrame ||= times.painted;
      });
    });
    waiting.observe(document.querySelector(board)!, {
      childList: true,
      attributes: true,
      subtree: true,
    });
  };
  addEventListener("keydown", (key) => key.isTrusted && timeKey(key), true);
  Object.assign(window, { probe });
}

async function visit(browser: Browser, url: string, board: string) {
  const context = await browser.newContext({ viewport: PHONE, isMobile: true, hasTouch: true });
  const page = await context.newPage();
  await page.addInitScript(installProbe, board);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  let bytes = 0;
  devtools.on("Network.loadingFinished", (response) => (bytes += response.encodedDataLength));

  await page.goto(url, { waitUntil: "commit" });
  const firstMove = await page.evaluate("probe.firstMove");
  const firstPaint = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  // Fonts, and Sutja's offline cache, arrive before the keys are timed.
  await page.waitForTimeout(1000);
  const kilobytes = bytes / 1000;
  await page.waitForTimeout(2000);
  for (let key = 0; key < KEYS_PER_ROUND; key++) {
    await page.keyboard.press(ARROWS[key % ARROWS.length]);
    await page.waitForTimeout(150);
  }
  const keys: Probe["keys"] = await page.evaluate("probe.keys");
  await context.close();
  return { firstMove: firstMove as number, firstPaint, kilobytes, keys };
}

function summarise(visits: Awaited<ReturnType<typeof visit>>[]) {
  const keys = visits.flatMap((each) => each.keys);
  return {
    "first paint, ms": median(visits.map((each) => each.firstPaint)),
    "first move drawn, ms": median(visits.map((each) => each.firstMove)),
    "key to updated board, ms": median(keys.map((key) => key.updated)),
    "key to that board painted, ms": median(keys.map((key) => key.painted)),
    "key to any new frame, ms": median(keys.map((key) => key.firstFrame)),
    "on the wire, KB": median(visits.map((each) => each.kilobytes)),
  };
}

test("opening 2048 and moving, beside the original", async ({ browser }) => {
  const folder = process.env.ORIGINAL_2048;
  test.skip(!folder, "ORIGINAL_2048 must name a folder that holds gabrielecirulli/2048");
  const [sutja, original] = [await serve(), await hostFolder(() => folder!)];
  const ours = [];
  const theirs = [];
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await visit(browser, `${sutja.url}2048/`, "#board"));
    theirs.push(await visit(browser, original.url, ".tile-container"));
  }
  // The first round only warms the browser and the original's compression.
  compare({ Sutja: summarise(ours.slice(1)), original: summarise(theirs.slice(1)) });
  sutja.stop();
  original.stop();
});
