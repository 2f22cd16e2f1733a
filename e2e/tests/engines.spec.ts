import type { Page } from "@playwright/test";
import { button, guess, open2048, startBaseball } from "../support/play";
import { expect, test } from "../support/test";
import { askWorker, questions } from "../support/workers";

for (const [game, games] of [
  ["baseball", 12],
  ["2048", 1],
] as const) {
  test(`the ${game} worker answers as the native engine does, in under 128 MB`, async ({
    page,
  }) => {
    // The first run compiles the example.
    test.slow();
    const asked = questions(game, games);
    expect(asked.length).toBeGreaterThan(40);
    await page.goto("./");
    const { answers, megabytes } = await askWorker(page, game, asked);
    expect(answers.map(({ hex }) => hex)).toEqual(asked.map(({ nativeAnswer }) => nativeAnswer));
    expect(megabytes).toBeLessThan(128);
  });
}

/** Swaps one instruction for another throughout a module, as a faulty compiler might. */
const miscompile = (right: string, wrong: string) => (module: Buffer) => {
  const [from, to] = [right, wrong].map((hex) => Buffer.from(hex, "hex").toString("latin1"));
  const changed = Buffer.from(module.toString("latin1").replaceAll(from, to), "latin1");
  expect(WebAssembly.validate(changed)).toBe(true);
  return changed;
};

const COACHES = {
  baseball: {
    open: (page: Page, lang: string) =>
      startBaseball(page, `seed=a&lang=${lang}`).then(() => guess(page, ["1234"])),
    advice: "#secrets-left",
    // i16x8.add becomes i16x8.sub.
    miscompiled: miscompile("fd8e01", "fd9101"),
  },
  2048: {
    // With an 8192, a hint needs the network too.
    open: (page: Page, lang: string) =>
      open2048(page, `position=8192,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0&lang=${lang}`),
    advice: "#directions .grade",
    // A multiplication by 9, the odds of a 2, becomes one by 8.
    miscompiled: miscompile("41096c", "41086c"),
  },
};

for (const [game, { open, advice, miscompiled }] of Object.entries(COACHES)) {
  test.describe(`the ${game} coach`, () => {
    test.use({ serviceWorkers: "block" });
    const module = `**/worker-${game}.*.wasm`;

    for (const [fault, spoil, lang, hint, sentence] of [
      ["is miscompiled", miscompiled, "ko", "힌트", "제대로 계산하지 못해요"],
      [
        "does not compile",
        (bytes: Buffer) => bytes.fill(0xff, 8),
        "en",
        "Hint",
        "cannot calculate",
      ],
    ] as const) {
      test(`says so and gives no advice if it ${fault}`, async ({ page, context }) => {
        await context.route(module, async (route) =>
          route.fulfill({ body: spoil(await (await route.fetch()).body()) }),
        );
        await open(page, lang);
        await button(page, hint).click();
        await expect(page.getByRole("alert")).toContainText(sentence);
        await expect(page.locator(advice)).toHaveCount(0);
      });
    }

    for (const file of game === "2048" ? [module, "**/*.network"] : [module]) {
      test(`offers a retry when ${file} stalls, and takes a late arrival`, async ({
        page,
        context,
      }) => {
        await page.clock.install();
        await open(page, "ko");
        let arrive = async () => {};
        await context.route(file, (route) => void (arrive = () => route.continue()));
        for (const name of ["힌트", "다시 시도"]) {
          await Promise.all([page.waitForRequest(file), button(page, name).click()]);
          await expect(page.getByRole("alert")).toHaveCount(0);
          await expect
            .poll(() =>
              page.clock.runFor(20_000).then(() => page.getByRole("alert").allTextContents()),
            )
            .toEqual([expect.stringContaining("내려받다가 멈췄어요")]);
        }
        await arrive();
        await expect(page.locator(advice).first()).toBeVisible();
      });
    }
  });
}
