// Sutja's 2048 beside the original, on a slow phone's network and processor.
import { setTimeout } from "node:timers/promises";
import { type Browser, test } from "@playwright/test";
import { PHONE } from "../support/browser";
import { hostFolder, serve } from "../support/hosts";
import { compare, median } from "./report";

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const KEYS_PER_ROUND = 24;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

interface Probe {
  /** When each key came, and when the board was right, first repainted, and painted right. */
  moves: { pressed: number; updated: number; firstFrame: number; painted: number }[];
}

/** Runs in both pages alike. It moves as soon as there are tiles, and times every move. */
function installProbe(board: string) {
  const probe: Probe = { moves: [] };
  Object.assign(window, { probe });

  // A resize observer fires in the first frame that is laid out from now on, even one already
  // under way, as the original's is. A message posted there arrives once that frame is painted.
  const afterPaint = (then: () => void) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const channel = new MessageChannel();
      channel.port1.onmessage = then;
      channel.port2.postMessage(null);
    });
    observer.observe(document.body);
  };

  // The original redraws the old board in one frame, and gives the tiles their new places in
  // the next. So a move counts as shown after the board's last change.
  let watcher: MutationObserver | undefined;
  const timeMove = (key: KeyboardEvent) => {
    const move = { pressed: key.timeStamp, updated: 0, firstFrame: 0, painted: 0 };
    watcher?.disconnect();
    watcher = new MutationObserver(() => {
      if (!move.updated) probe.moves.push(move);
      move.updated = performance.now();
      afterPaint(() => {
        move.painted = performance.now();
        move.firstFrame ||= move.painted;
      });
    });
    const changes = { childList: true, attributes: true, subtree: true };
    watcher.observe(document.querySelector(board)!, changes);
  };
  addEventListener("keydown", timeMove, true);

  const press = (code: string, which: number) =>
    document.dispatchEvent(new KeyboardEvent("keydown", { code, which, keyCode: which }));
  const opening = new MutationObserver(() => {
    const tiles = [...document.querySelectorAll(`${board} .tile`)];
    if (tiles.length === 0) return;
    opening.disconnect();
    afterPaint(() => {
      const middle = (tile: Element) => tile.getBoundingClientRect().x + tile.clientWidth / 2;
      const canGoLeft = tiles.some((tile) => middle(tile) > innerWidth / 2);
      press(canGoLeft ? "ArrowLeft" : "ArrowRight", canGoLeft ? 37 : 39);
    });
  });
  opening.observe(document, { childList: true, subtree: true });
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

  // Nothing is asked of the page while it loads, and its fonts arrive before keys are timed.
  await page.goto(url, { waitUntil: "commit" });
  await setTimeout(2000);
  const kilobytes = bytes / 1000;
  await setTimeout(2500);
  for (let key = 0; key < KEYS_PER_ROUND; key++) {
    await page.keyboard.press(ARROWS[key % ARROWS.length]);
    await setTimeout(150);
  }
  const [firstMove, ...moves]: Probe["moves"] = await page.evaluate("probe.moves");
  const firstPaint = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  await context.close();
  return { firstPaint, firstMove, moves, kilobytes };
}

function summarise(visits: Awaited<ReturnType<typeof visit>>[]) {
  const moves = visits.flatMap((each) => each.moves);
  const fromKey = (stage: "updated" | "firstFrame" | "painted") =>
    median(moves.map((move) => move[stage] - move.pressed));
  return {
    "first paint, ms": median(visits.map((each) => each.firstPaint)),
    "first move drawn, ms": median(visits.map((each) => each.firstMove.painted)),
    "key to updated board, ms": fromKey("updated"),
    "key to that board painted, ms": fromKey("painted"),
    "key to any new frame, ms": fromKey("firstFrame"),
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
