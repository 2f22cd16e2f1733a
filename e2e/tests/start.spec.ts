// What a page does before its module, its extras or its other language have arrived.
import type { Page } from "@playwright/test";
import { MOVES, boardAfter } from "../support/native";
import {
  button,
  cards,
  concede,
  expectBoard,
  guess,
  guessInput,
  open2048,
  slide,
  startBaseball,
  startContest,
  tilesShown,
} from "../support/play";
import { expect, test } from "../support/test";

const EXTRAS = "**/*-extras.*.wasm";

test.use({ serviceWorkers: "block" });

/** Holds back the matching files until the returned function is called. */
async function holdBack(page: Page, files: string) {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

test("the frame and the empty board paint before the module arrives", async ({ page }) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto("2048/?size=5", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "2048" })).toBeVisible();
  await expect(page.getByRole("cell")).toHaveText(Array(25).fill(""));
  await expect(page.getByRole("button")).toHaveCount(0);
  const place = await page.getByRole("table").boundingBox();
  release();
  await tilesShown(page);
  expect(await page.getByRole("table").boundingBox()).toEqual(place);
});

test("home's links work before its module arrives", async ({ page }) => {
  await holdBack(page, "**/home.*");
  await page.goto("./?lang=en", { waitUntil: "commit" });
  await page.getByRole("link", { name: "2048 Play", exact: true }).click();
  await expect(button(page, "Undo")).toBeVisible();
});

test("keys pressed before the module arrives move a new game, and a saved one", async ({
  page,
}) => {
  for (const count of [5, 10]) {
    const release = await holdBack(page, "**/*.wasm");
    await page.goto("2048/?seed=golden", { waitUntil: "commit" });
    await expect(page.getByRole("table")).toBeVisible();
    await slide(page, MOVES.slice(count - 5, count));
    release();
    await expectBoard(page, boardAfter(count));
  }
});

test("a guess typed before the module arrives goes into the game under way", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
  const release = await holdBack(page, "**/*.wasm");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "숫자야구" })).toBeVisible();
  await guess(page, ["5678"]);
  await page.keyboard.type("91");
  release();
  await expect(cards(page)).toHaveText([/5678/, /1234/]);
  await expect(guessInput(page)).toHaveValue("91");
});

test("an answer typed before the module arrives goes to the computer", async ({ page }) => {
  await page.goto("computer/?outs=off");
  await button(page, "정했어요, 시작").click();
  await guess(page, ["1234"]);
  await expect(page.getByRole("textbox", { name: "결과 입력" })).toBeVisible();
  const release = await holdBack(page, "**/*.wasm");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "컴퓨터와 대결" })).toBeVisible();
  await page.keyboard.type("1s1b\n");
  release();
  await expect(page.locator("#other")).toContainText(/1S.*1B/);
});

for (const lang of ["ko", "en"]) {
  for (const game of ["baseball", "2048"]) {
    test(`${game} in ${lang} takes at most 100 KB up to its first move`, async ({ page }) => {
      await holdBack(page, EXTRAS);
      const sizes: Promise<number>[] = [];
      page.on("response", (response) => {
        const sent = response.request().sizes();
        sizes.push(sent.then((size) => size.responseHeadersSize + size.responseBodySize));
      });
      if (game === "2048") {
        await open2048(page, `seed=golden&lang=${lang}`);
        await slide(page, MOVES[0]);
        await expectBoard(page, boardAfter(1));
      } else {
        await startBaseball(page, `seed=a&lang=${lang}`);
        await guess(page, ["1234"]);
        await expect(cards(page)).toHaveCount(1);
      }
      const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
      expect(total).toBeGreaterThan(30_000);
      expect(total).toBeLessThanOrEqual(100_000);
    });
  }
}

test("what was asked for while the extras could not load opens once they can", async ({ page }) => {
  await page.route(EXTRAS, (route) => route.abort());
  await open2048(page, "seed=golden");
  await button(page, "도움말").click();
  await expect(page.getByRole("alert")).toContainText("아직 불러오는 중이에요");
  await page.unroute(EXTRAS);
  await expect(page.getByRole("dialog")).toContainText("타일");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a contest that ends before the extras is counted, and its card follows", async ({ page }) => {
  const release = await holdBack(page, EXTRAS);
  await startContest(page);
  await concede(page);
  await expect(button(page, "결과 보기")).toBeVisible();
  release();
  await expect(page.getByRole("dialog")).toContainText(/전적: 0승 (0무 1패|1무 0패)/);
});

test("the other language loads when it is chosen, or a notice says that it cannot", async ({
  page,
}) => {
  const english = "**/*-en.*.txt";
  const chooseEnglish = async () => {
    await button(page, "설정").click();
    await page.getByRole("radio", { name: "English" }).click();
  };
  await page.route(english, (route) => route.abort());
  await open2048(page);
  await chooseEnglish();
  await expect(page.getByRole("alert")).toContainText("불러오지 못했어요");
  await page.unroute(english);
  await chooseEnglish();
  await expect(page).toHaveTitle("2048 · Sutja");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a language that arrives late does not undo a later choice", async ({ page }) => {
  const release = await holdBack(page, "**/*-en.*.txt");
  await open2048(page);
  await button(page, "설정").click();
  await page.getByRole("radio", { name: "English" }).click();
  await page.getByRole("radio", { name: "한국어" }).click();
  const arrived = page.waitForEvent("requestfinished", (each) => each.url().includes("-en."));
  release();
  await arrived;
  await page.getByRole("radio", { name: "느리게" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-animation", "slow");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("asking again for a hint restarts a coach that could not load", async ({ page, context }) => {
  for (const [open, hint] of [
    [() => startBaseball(page, "seed=a"), "#secrets-left"],
    [() => open2048(page, "seed=a"), "[data-grade=best]"],
  ] as const) {
    await context.route("**/worker-*.wasm", (route) => route.abort(), { times: 1 });
    await open();
    await button(page, "힌트").click();
    await expect(page.getByRole("alert")).toContainText("불러오지 못했어요");
    await button(page, "힌트").click();
    await expect(page.locator(hint).first()).toBeVisible();
  }
});
