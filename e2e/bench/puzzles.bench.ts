// How soon a puzzle is on screen, at a quarter of the machine's speed.
import type { Page } from "@playwright/test";
import { playOut } from "../support/play";
import { test } from "../support/test";
import { spread } from "./report";

const FIRSTS = 20;
const NEXTS = 40;
/** How many puzzles the player has behind them. */
const SOLVED = Number(process.env.SOLVED ?? 0);
/** The guard lets no thumb tap a new button sooner. */
const PAUSE_MILLIS = 500;

/** Runs in the page: from the last byte of its module to the frame after its first puzzle. */
function timeFirstPuzzle() {
  new MutationObserver((_, observer) => {
    if (!document.getElementById("task")) return;
    observer.disconnect();
    requestAnimationFrame(() =>
      setTimeout(() => {
        const module = performance
          .getEntriesByType("resource")
          .find(({ name }) => name.endsWith(".wasm"));
        Object.assign(window, {
          first: performance.now() - (module as PerformanceResourceTiming).responseEnd,
        });
      }),
    );
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page: from when the tap is due to the frame after it, so a busy page counts. */
async function timeNextPuzzle(pause: number) {
  const due = performance.now() + pause;
  await new Promise((resolve) => setTimeout(resolve, pause));
  document.querySelector<HTMLElement>("#main .primary")!.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - due;
}

const FINISHERS = {
  2048: playOut,
  async baseball(page: Page) {
    await page.keyboard.press("F4");
    await page.locator("#give-up").dispatchEvent("click");
  },
};

for (const [game, finish] of Object.entries(FINISHERS)) {
  test(`puzzles of ${game}`, async ({ page, context }) => {
    await page.addInitScript(timeFirstPuzzle);
    await page.goto("practice/");
    const solved = Array.from({ length: SOLVED }, (_, seed) => `puzzle 1 3 ${1e15 + seed} clean\n`);
    await page.evaluate(
      ([game, text]) => localStorage.setItem(`sutja.practice.${game}`, text),
      [game, solved.join("")],
    );
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const table: Record<string, object> = {};
    for (const level of [1, 2, 3, 4, 5]) {
      const [firsts, nexts]: number[][] = [[], []];
      for (let seed = 0; seed < FIRSTS; seed++) {
        await page.goto(`practice/${game}/?level=${level}&seed=${seed}&run=level`);
        const first = await page.waitForFunction(() => (window as { first?: number }).first);
        firsts.push((await first.jsonValue())!);
      }
      while (nexts.length < NEXTS) {
        await finish(page);
        nexts.push(await page.evaluate(timeNextPuzzle, PAUSE_MILLIS));
      }
      table[`level ${level}, first`] = spread(firsts);
      table[`level ${level}, next`] = spread(nexts);
    }
    console.table(table);
  });
}
