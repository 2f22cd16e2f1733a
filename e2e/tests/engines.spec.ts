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
