// The first minute, sound and vibration, celebrations, and the result card.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { secretOf } from "../support/native";
import { button, cards, figure, guess, open2048, slide, startBaseball } from "../support/play";
import { saved } from "../support/storage";
import { expect, test } from "../support/test";

const ALMOST_WON = "position=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2";

const tip = (page: Page) => page.locator("#tip");
const result = (page: Page) => page.getByRole("dialog");

test("a newcomer's first clue is spelled out, and their second game has no tips", async ({
  page,
}) => {
  await startBaseball(page, "seed=golden");
  await expect(tip(page)).toContainText("아무 숫자나");
  await guess(page, ["7126"]);
  await expect(tip(page)).toContainText("7126 중 1개는 자리까지 맞고(1S), 3개는");
  await saved(page);
  await startBaseball(page, "seed=a");
  await button(page, "도움말").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await guess(page, ["1234"]);
  await saved(page);
  await expect(tip(page)).toHaveCount(0);
});

test("2048 shows a swipe and a merge, and tips that were dismissed stay away", async ({ page }) => {
  await open2048(page, "position=0,2,0,0/0,0,0,0/0,0,2,0/0,0,0,0&seed=a");
  await expect(tip(page)).toContainText("판을 밀거나");
  await expect(page.locator("#finger.left")).toBeVisible();
  await slide(page, "L", "touch");
  await expect(tip(page)).toContainText("2 + 2 = 4");
  const board = await page.getByRole("table").boundingBox();
  await button(page, "안내 끄기").tap();
  await expect(tip(page)).toHaveCount(0);
  expect(await page.getByRole("table").boundingBox()).toEqual(board);
  await page.reload();
  await button(page, "도움말").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("#caption")).toHaveText("같은 수를 합쳐 2048 타일을 만들어 보세요");
});

test("a 3×3 board aims at 256 and celebrates it", async ({ page }) => {
  await open2048(page, "size=3&position=128,128,0/0,0,0/0,0,2");
  await expect(page.locator("#caption")).toContainText("256");
  await slide(page, "L");
  await expect(result(page)).toContainText("256 완성!");
  await expect(page.locator("#confetti")).toBeAttached();
  await button(page, "계속하기").click();
  await expect(page.locator("#caption")).toContainText("256 타일을 만들었어요!");
});

test("the goal is celebrated on a game's last move too", async ({ page }) => {
  await open2048(page, "size=3&position=128,128,8/32,16,32/16,32,16");
  await slide(page, "L");
  await expect(result(page)).toContainText("256 완성!");
  await expect(button(page, "다시 하기")).toBeVisible();
});

/** Counts the notes and buzzes in the global `felt`. */
async function countCues(page: Page) {
  await page.addInitScript(() => {
    const felt = { notes: 0, buzzes: 0 };
    Object.assign(window, { felt });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      felt.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => Boolean(++felt.buzzes);
  });
}

test("sound is off until it is chosen, and vibration has a setting of its own", async ({
  page,
}) => {
  await countCues(page);
  const choose = async (setting: string, value: string) => {
    await button(page, "설정").press("Enter");
    await figure(page, setting).getByRole("radio", { name: value }).check();
    await page.keyboard.press("Escape");
  };
  const afterGuess = async (digits: string) => {
    await page.getByRole("textbox").fill(digits);
    await page.evaluate("felt.notes = felt.buzzes = 0");
    await page.keyboard.press("Enter");
    return page.evaluate("felt");
  };
  await startBaseball(page, "seed=golden");
  await expect(tip(page)).toBeVisible();
  expect(await afterGuess("1234")).toEqual({ notes: 0, buzzes: 1 });
  await choose("소리", "켜기");
  await choose("진동", "끄기");
  expect(await afterGuess("7126")).toEqual({ notes: 4, buzzes: 0 });

  await open2048(page, "position=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await expect(tip(page)).toBeVisible();
  await slide(page, "L");
  expect(await page.evaluate("felt")).toEqual({ notes: 1, buzzes: 0 });
});

for (const [game, slip] of [
  ["baseball", (page: Page) => guess(page, ["1234"])],
  ["2048", (page: Page) => slide(page, "D")],
] as const) {
  test(`a slip in a ${game} puzzle is felt once, and not again on a reload`, async ({ page }) => {
    await countCues(page);
    await page.addInitScript(() => {
      Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });
    });
    await page.goto(`practice/${game}/?level=1&seed=d137a733a0c2be4f`);
    await expect(page.locator("#task")).toBeVisible();
    await slip(page);
    await expect.poll(() => page.evaluate("felt.buzzes")).toBe(1);
    await page.reload();
    await expect(page.locator("#task")).toBeVisible();
    expect(await page.evaluate("felt.buzzes")).toBe(0);
  });
}

test("nothing asks to vibrate while the browser has seen no tap or key", async ({ page }) => {
  await countCues(page);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  });
  await startBaseball(page, "seed=golden");
  await expect(tip(page)).toBeVisible();
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
  expect(await page.evaluate("felt.buzzes")).toBe(0);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a win is celebrated in motion only if that is welcome: ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const started = new Set<string>();
      Object.assign(window, { started });
      addEventListener("animationstart", (event) => started.add(event.animationName));
    });
    await open2048(page, ALMOST_WON);
    await slide(page, "L");
    await expect(figure(page, "정확도")).toContainText(/\d/);
    const started = () => page.evaluate("[...started]");
    const motions = expect.arrayContaining(["heavy-merge", "burst", "gain", "fall-left"]);
    await expect.poll(started).toEqual(reducedMotion === "reduce" ? [] : motions);
  });
}

test.describe("the result card", () => {
  test.use({ serviceWorkers: "block" });

  test("opens at once, and the coach's figures follow without moving a button", async ({
    page,
    context,
  }) => {
    await startBaseball(page, "seed=a");
    await guess(page, ["1234", "5678", secretOf("seed=a")]);
    await saved(page);
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await context.route("**/worker-*.wasm", (route) => held.then(() => route.continue()));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await startBaseball(page, "seed=b");
    await guess(page, ["1234", secretOf("seed=b")]);
    await expect(result(page)).toContainText("내 2판 중 최고 기록이에요!");
    await expect(figure(page, "실력")).toContainText("…");
    const place = await button(page, "다시 하기").boundingBox();
    release();
    await expect(figure(page, "실력")).toHaveText(/실력 \d+$/);
    expect(await button(page, "다시 하기").boundingBox()).toEqual(place);

    const figures = () =>
      Promise.all(["실력", "운"].map((name) => figure(page, name).textContent()));
    const onCard = await figures();
    await page.getByRole("link", { name: "복기" }).click();
    await expect(page.locator("#judged")).toBeVisible();
    expect(await figures()).toEqual(onCard);
  });

  test("gives a picture that was opened early the coach's figures", async ({ page, context }) => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await context.route("**/worker-*.wasm", (route) => held.then(() => route.continue()));
    await startBaseball(page, "seed=golden");
    await guess(page, ["1234", "7612"]);
    await button(page, "공유").press("Enter");
    const picture = () => result(page).getByRole("img").getAttribute("src");
    const early = await picture();
    release();
    await expect.poll(async () => (await picture()) === early).toBe(false);
  });

  test("does without the coach if that cannot be loaded", async ({ page, context }) => {
    await context.route("**/worker-*.wasm", (route) => route.abort());
    await open2048(page, ALMOST_WON);
    await slide(page, "L");
    await expect(figure(page, "정확도")).toContainText("–");
    await expect(button(page, "계속하기")).toBeEnabled();
  });
});

test("a picture goes to the share sheet, else into a file @every-host", async ({ page }) => {
  await startBaseball(page, "seed=golden");
  await guess(page, ["1234", "7612"]);
  // Figures that came later would make the picture anew between the two sendings.
  await expect(figure(page, "실력")).toContainText(/\d/);
  await expect(page.locator("#standing p")).not.toBeEmpty();
  await button(page, "공유").press("Enter");
  await expect(result(page).getByRole("img")).toBeVisible();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "이미지로 보내기").press("Enter"),
  ]);
  const picture = readFileSync(await file.path());
  expect(picture.toString("latin1", 1, 4)).toBe("PNG");
  expect(picture.length).toBeGreaterThan(20_000);
  await expect(page.getByRole("alert")).toContainText("내려받았어요");

  await page.evaluate(() => {
    navigator.share = async (data) => {
      const [{ type, size }] = data!.files!;
      Object.assign(window, { shared: { type, size } });
    };
  });
  await button(page, "이미지로 보내기").press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate("shared")).toEqual({ type: "image/png", size: picture.length });
});
