import type { Page } from "@playwright/test";
import { ask, record } from "../support/native";
import { board, button, chooseFile, open2048, slide, tilesShown } from "../support/play";
import { expect, test } from "../support/test";
import { askWorker, questions } from "../support/workers";

/** Left 77.2%, Up 81.2%, Down 81.1%. Right shifts the chain. */
const CHAIN = "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2";
const progress = (page: Page) => page.locator("#table-progress");
const rows = (page: Page) => page.locator("#comparison li");

/** Holds each question back, so that a table takes long enough to be seen. */
const slowDown = (page: Page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: unknown) {
      setTimeout(() => post.call(this, message), 150);
    };
  });

/** The module with a limit on its memory, as a small phone has. */
function withMemoryLimit(module: Buffer, pages: number): Buffer {
  let at = 8;
  while (module[at] !== 5) {
    let [size, shift] = [0, 0];
    do {
      size += (module[++at] & 127) << shift;
      shift += 7;
    } while (module[at] > 127);
    at += 1 + size;
  }
  const end = at + 2 + module[at + 1];
  const memory = [1, 1, ...module.subarray(at + 4, end), 128 | (pages & 127), pages >> 7];
  const section = Buffer.from([5, memory.length, ...memory]);
  return Buffer.concat([module.subarray(0, at), section, module.subarray(end)]);
}

test("the worker builds more tables than it can keep, as the native engine does, in under 160 MB", async ({
  page,
}) => {
  test.slow();
  const asked = questions("endgames", 16);
  await page.goto("./");
  const { answers, megabytes } = await askWorker(page, "2048", asked);
  expect(answers.map(({ hex }) => hex)).toEqual(asked.map(({ nativeAnswer }) => nativeAnswer));
  expect(megabytes).toBeGreaterThan(100);
  expect(megabytes).toBeLessThan(160);
});

test("a hint gives each move's exact chance, and says what it holds for", async ({ page }) => {
  await open2048(page, `position=${CHAIN}`);
  await button(page, "힌트").click();
  await expect(page.locator("#directions .up")).toContainText(/81\.2%\s*최선/);
  await expect(page.locator("#directions .left")).toContainText("77.2%");
  await expect(page.locator("#directions .right")).toContainText("큰 타일이 밀려요");
  await expect(page.locator(".why")).toContainText("그대로 두고 128 옆에");
  await expect(page.locator("#heard-hint")).toContainText("81.2%");
});

test("the analysis board moves while a table is built, which can be skipped and then goes on", async ({
  page,
}) => {
  await slowDown(page);
  await page.goto(`analysis/?position=${CHAIN}&lang=en`);
  await tilesShown(page);
  await expect(progress(page)).toBeVisible();
  const before = await board(page);
  await slide(page, "U");
  await expect.poll(() => board(page)).not.toEqual(before);
  await button(page, "Undo").click();
  await button(page, "Skip").click();
  await expect(page.locator("#because")).toContainText("skipped");
  await expect(rows(page).nth(2)).not.toContainText("81.2%");
  await slide(page, "U");
  await button(page, "Undo").click();
  await expect(rows(page).nth(1)).toContainText("81.2%", { timeout: 20_000 });
  await expect(page.locator("#because")).toContainText("large tiles left in place");
  await expect(progress(page)).toHaveCount(0);
});

test("a review gives the exact chances, and grades as the native coach does", async ({ page }) => {
  const game = record(`game=2048&seed=chain&position=${CHAIN}`, "UU");
  await page.goto("review/?lang=en");
  await chooseFile(page, game);
  const { accuracy } = ask<{ accuracy: number }>(["review", "-"], game);
  await expect(page.getByRole("group", { name: "Accuracy" })).toContainText(`${accuracy}`);
  await page.keyboard.press("Home");
  await expect(page.locator("#exact")).toContainText("Left 77.2%, Up 81.2%, Down 81.1%");
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("where memory runs short, the hint is the network's and says so", async ({
    page,
    context,
  }) => {
    await context.route("**/worker-2048.*.wasm", async (route) =>
      route.fulfill({ body: withMemoryLimit(await (await route.fetch()).body(), 900) }),
    );
    await open2048(page, `position=${CHAIN}&lang=en`);
    for (const move of ["U", "L"]) {
      await button(page, "Hint").click();
      await expect(page.locator(".why")).toContainText("Memory ran short");
      await expect(page.locator("#directions [data-grade=best]")).not.toHaveCount(0);
      await slide(page, move);
    }
  });
});
