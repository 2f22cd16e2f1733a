// What the coaches cost in a browser, beside the native engines, at the machine's full speed.
import type { Page } from "@playwright/test";
import { golden } from "../support/native";
import { button, guess, open2048, startBaseball } from "../support/play";
import { test } from "../support/test";
import { type Game, type Question, askWorker, questions } from "../support/workers";
import { spread } from "./report";

/** Each batch gets a new worker, as each page does. */
async function measure(page: Page, game: Game, batches: Question[][]) {
  await page.goto("./");
  const series: Record<string, number[]> = {};
  const note = (name: string, value: number) => (series[name] ??= []).push(value);
  for (const batch of batches) {
    const { startMillis, answers, megabytes } = await askWorker(page, game, batch);
    note("start, ms", startMillis);
    note("memory, MB", megabytes);
    for (const [index, { kind, nativeMillis }] of batch.entries()) {
      note(`${kind}, ms`, answers[index].millis);
      note(`${kind} natively, ms`, nativeMillis);
    }
  }
  console.table(
    Object.fromEntries(Object.entries(series).map(([name, all]) => [name, spread(all)])),
  );
  const total = (name: string) => series[name].reduce((sum, value) => sum + value);
  for (const kind of ["hint", "review"]) {
    console.log(
      `${kind}: ${(total(`${kind} natively, ms`) / total(`${kind}, ms`)).toFixed(2)} of native speed`,
    );
  }
}

/** One for the hints of each game, and one for its review. */
function batches(asked: Question[]): Question[][] {
  const groups = new Map<string, Question[]>();
  for (const each of asked) {
    const key = each.game + each.kind;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

test("the baseball coach", ({ page }) =>
  measure(page, "baseball", batches(questions("baseball", 1000))));

test("the 2048 coach", ({ page }) => measure(page, "2048", batches(questions("2048", 10))));

test("the endgame tables, with the CPU slowed four times", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  // The site's policy lets no page run a script from text.
  await session.send("Page.setBypassCSP", { enabled: true });
  await page.goto("./");
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const steps = questions("endgames", 4).filter(({ kind }) => kind === "table");
  // The slowdown reaches only the page's own thread, so the worker's script runs there.
  const millis = await page.evaluate(async (steps) => {
    const script = new URL(
      document.querySelector<HTMLMetaElement>("meta[name=coach-2048]")!.content,
      document.baseURI,
    );
    let hear: (data: unknown) => void = () => {};
    const scope = {
      location: script,
      postMessage: (data: unknown) => hear(data),
      onmessage: async (message: unknown) => void message,
    };
    const ready = new Promise((resolve) => (hear = resolve));
    new Function("self", await (await fetch(script)).text())(scope);
    await ready;
    const totals = [0, 0, 0, 0];
    for (const [index, { game, question }] of steps.entries()) {
      const bytes = Uint8Array.from(question.match(/../g)!, (pair) => parseInt(pair, 16));
      const sent = performance.now();
      await scope.onmessage({ data: { id: 1, question: bytes } });
      // The first step waits for the network.
      if (index > 0) totals[game] += performance.now() - sent;
    }
    return totals.map(Math.round);
  }, steps);
  console.table(millis);
});

test("the page while a coach works", async ({ page }) => {
  await page.addInitScript(() => {
    // The longest that a timer was kept waiting since `longest` was last set to 0.
    let last = performance.now();
    const state = Object.assign(window, { longest: 0 });
    setInterval(() => {
      state.longest = Math.max(state.longest, performance.now() - last);
      last = performance.now();
    });
  });
  const stalls: Record<string, number> = {};
  const watch = async (name: string, act: () => Promise<unknown>, done: string) => {
    await page.evaluate("longest = 0");
    await act();
    await page.waitForSelector(done);
    stalls[name] = Math.round(await page.evaluate<number>("longest"));
  };
  const hint = () => button(page, "Hint").dispatchEvent("click");
  await startBaseball(page, "seed=bench&length=5&digits=0-9&lang=en");
  await guess(page, ["12345"]);
  await watch("A baseball hint at length 5", hint, "#secrets-left");
  await open2048(page, "seed=bench&lang=en");
  await watch("The first 2048 hint", hint, "#directions [data-grade]");
  await page.goto("review/");
  await page.waitForSelector("#form");
  const fragment = golden("1/2048-won.link").trim().split("#")[1];
  const open = () => page.evaluate((hash) => (location.hash = hash), fragment);
  await watch("A 2048 review", open, "#graph");
  console.table(stalls);
});
