// How smoothly a slow phone draws fast play and a celebration.
import { setTimeout } from "node:timers/promises";
import { type Browser, type Page, test } from "@playwright/test";
import { PHONE } from "../support/browser";
import { hostFolder, serve } from "../support/hosts";
import { secretOf } from "../support/native";
import { compare } from "./report";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const KEYS_A_SECOND = 8;
const KEYS_PER_ROUND = 64;
const CELEBRATION_MILLIS = 2800;
const SMOOTH_MILLIS = 17;
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"];

/** The time from each frame to the next, while `act` runs on a page that has settled. */
async function frames(browser: Browser, url: string, act: Act, prepare?: Act) {
  const context = await browser.newContext({
    viewport: PHONE,
    isMobile: true,
    hasTouch: true,
    // It would cache the whole site meanwhile.
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  await page.goto(url);
  await setTimeout(1500);
  await prepare?.(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    const times: number[] = [];
    Object.assign(window, { times });
    const note = (time: number) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await act(page);
  const times: number[] = await page.evaluate("times");
  await context.close();
  return times.slice(1).map((time, index) => time - times[index]);
}

type Act = (page: Page) => Promise<unknown>;

const playFast: Act = async (page) => {
  for (let key = 0; key < KEYS_PER_ROUND; key++) {
    await Promise.all([
      page.keyboard.press(ARROWS[key % ARROWS.length]),
      setTimeout(1000 / KEYS_A_SECOND),
    ]);
  }
};

const winWith =
  (key: string): Act =>
  async (page) => {
    await page.keyboard.press(key);
    await setTimeout(CELEBRATION_MILLIS);
  };

function summarise(gaps: number[]) {
  const sorted = gaps.toSorted((a, b) => a - b);
  return {
    [`frames under ${SMOOTH_MILLIS} ms, %`]:
      (100 * gaps.filter((gap) => gap < SMOOTH_MILLIS).length) / gaps.length,
    "95th percentile, ms": sorted[Math.floor(0.95 * sorted.length)],
    "longest, ms": sorted.at(-1)!,
  };
}

test("frames of fast play, beside the original", async ({ browser }) => {
  const folder = process.env.ORIGINAL_2048;
  test.skip(!folder, "ORIGINAL_2048 must name a folder that holds gabrielecirulli/2048");
  const [sutja, original] = [await serve(), await hostFolder(() => folder!)];
  const ours = [];
  const theirs = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...(await frames(browser, `${sutja.url}2048/`, playFast)));
    theirs.push(...(await frames(browser, original.url, playFast)));
  }
  compare({ Sutja: summarise(ours), original: summarise(theirs) });
  sutja.stop();
  original.stop();
});

test("frames of the celebrations", async ({ browser }) => {
  const sutja = await serve();
  const almostWon = `${sutja.url}2048/?position=1024,1024,8,2/64,32,4,0/0,0,0,0/0,0,0,2`;
  const typeSecret: Act = async (page) => {
    await page.keyboard.press("Enter");
    await page.keyboard.type(`1234\n${secretOf("seed=a")}`);
    await setTimeout(1000);
  };
  const tiles = [];
  const homeRuns = [];
  for (let round = 0; round < ROUNDS; round++) {
    tiles.push(...(await frames(browser, almostWon, winWith("ArrowLeft"))));
    const baseball = `${sutja.url}baseball/?seed=a`;
    homeRuns.push(...(await frames(browser, baseball, winWith("Enter"), typeSecret)));
  }
  console.table({ "2048": summarise(tiles), "a home run": summarise(homeRuns) });
  sutja.stop();
});
