// The scoreboard's slots and lamps, and the notes.
import type { Page } from "@playwright/test";
import { SMALL_PHONE } from "../support/browser";
import { duelByApi } from "../support/duel";
import { misses, secretOf } from "../support/native";
import { button, cards, guess, guessInput, mark, startBaseball } from "../support/play";
import { expect, test } from "../support/test";

/** The secret is 7612. */
const GOLDEN = "seed=golden";

const slots = (page: Page) => page.locator("#slots button");
const note = (page: Page, name: string) => page.getByRole("grid").getByRole("button", { name });

const SCREENS: Record<string, (page: Page, site: string) => Promise<unknown>> = {
  "solo play": (page) => startBaseball(page, GOLDEN),
  "a duel": async (page, site) => page.goto((await duelByApi(site, ["", ""])).seat(0)),
  "the computer": async (page) => {
    await page.goto("computer/");
    await button(page, "정했어요, 시작").press("Enter");
  },
  "the calculator": (page) => page.goto("calculator/"),
};

for (const [name, open] of Object.entries(SCREENS)) {
  test(`in ${name}, any slot can be tapped and changed`, async ({ page, site }) => {
    await open(page, site);
    for (const digit of "58") await button(page, digit).tap();
    await slots(page).nth(3).tap();
    await button(page, "9").tap();
    await expect(slots(page)).toHaveText(["5", "8", "", "9"]);
    await slots(page).nth(0).tap();
    for (const digit of "21") await button(page, digit).tap();
    await expect(slots(page)).toHaveText(["2", "8", "1", "9"]);
    await expect(page.getByRole("textbox").first()).toHaveValue("2819");
  });
}

test("the keyboard goes from slot to slot, and a gap is refused at no cost", async ({ page }) => {
  await startBaseball(page, GOLDEN);
  for (const key of [..."1234", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByRole("alert")).toHaveText("4개의 숫자를 입력해주세요.");
  await expect(slots(page)).toHaveText(["1", "", "3", "4"]);
  await guess(page, ["6"]);
  await expect(cards(page)).toHaveText([/1634/]);
});

test("the lamps light one by one, and hold up no guess", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("sutja.animation", "slow"));
  await startBaseball(page, GOLDEN);
  await guess(page, ["3458", "7126"]);
  const lamps = await page
    .locator("#count .strike, #count .ball")
    .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).animationDelay)));
  expect(lamps).toEqual([0, 0.26, 0.52, 0.78]);
  await guess(page, ["7689"]);
  await expect(cards(page)).toHaveText([/2스트라이크 0볼/, /1스트라이크 3볼/, /아웃/]);
  await expect(page.locator("#count .strike")).toHaveCount(2);
  await expect(page.locator("#count .out")).toHaveCount(1);
});

test("the lamps go out under a secret that was not found", async ({ page }) => {
  await startBaseball(page, `${GOLDEN}&tries=1`);
  await guess(page, ["7126"]);
  await expect(page.locator("#shown-digits")).toHaveText("7612");
  await expect(page.locator("#count .strike, #count .ball")).toHaveCount(0);
});

test("notes show on the keys and guesses, are taken back, are saved, and are no aid", async ({
  page,
}) => {
  await startBaseball(page, GOLDEN);
  await guess(page, ["1234", "7358"]);
  for (const name of [
    "숫자: 3, 가능",
    "숫자: 2, 가능",
    "숫자: 2, 없음",
    "첫째 자리: 7, 가능",
    "첫째 자리: 7, 없음",
    "숫자: 9, 가능",
  ])
    await note(page, name).tap();
  await button(page, "마지막 표시 취소").tap();
  await expect(guessInput(page)).toHaveValue("");
  await page.reload();
  await expect(note(page, "둘째 자리: 7, 없음")).toBeVisible();
  await expect(page.locator("#guesses .is-here")).toHaveText(["7"]);
  await expect(page.locator("#guesses .is-in")).toHaveText(["2"]);
  await expect(page.locator("#guesses .is-not-in")).toHaveText(["3", "3"]);
  for (const name of ["7, 있음", "6", "1", "2, 있음"]) await button(page, name).tap();
  await expect(button(page, "3, 없음")).toHaveAccessibleDescription("넷째 자리: 3, 없음");
  await expect(button(page, "9")).toBeVisible();
  await button(page, "던지기").tap();
  await expect(page.getByRole("dialog")).toContainText("총 3번만에 성공");
  await expect(page.locator("#counted-apart")).toHaveCount(0);
  await button(page, "다시 하기").press("Enter");
  await expect(button(page, "3")).toBeVisible();
});

test("the notes work by keyboard alone, and a screen reader has each cell's place and state", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await startBaseball(page, GOLDEN);
  for (const [key, focused] of [
    ["ArrowDown", "숫자: 1, 가능"],
    ["5", "숫자: 5, 없음"],
    ["ArrowDown", "첫째 자리: 5, 없음"],
    ["ArrowRight", "첫째 자리: 6, 가능"],
    ["Space", "첫째 자리: 6, 없음"],
    ["Enter", "첫째 자리: 6, 확실"],
    ["Backspace", "첫째 자리: 6, 없음"],
  ]) {
    await page.keyboard.press(key);
    await expect(note(page, focused)).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
  await expect(button(page, "5, 없음")).toBeVisible();
});

test("the optional warning holds back a guess that cannot win, and counts as a hint", async ({
  page,
}) => {
  await startBaseball(page, GOLDEN);
  await guess(page, ["1234", "1243"]);
  await page.getByRole("checkbox").check();
  await guess(page, ["1256"]);
  await expect(page.getByRole("alert")).toContainText("첫 번째 결과와 맞지 않아요");
  await expect(cards(page)).toHaveCount(2);
  await page.keyboard.press("Enter");
  await guess(page, ["7612"]);
  await expect(page.getByRole("dialog")).toContainText(/총 4번만에 성공.*힌트 사용/);
  await button(page, "다시 하기").press("Enter");
  await guess(page, ["1234"]);
  await mark(page);
  await expect(page.getByRole("checkbox")).not.toBeChecked();
});

for (const query of ["seed=fit", "seed=fit&length=5&digits=0-9&lang=en"]) {
  test(`at 360×640, the input, the keys and three guesses are in view: ${query}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await startBaseball(page, query);
    const expectInView = async (...parts: string[]) => {
      const three = (await cards(page).all()).slice(0, 3);
      for (const part of [...three, ...parts.map((each) => page.locator(each))])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    const guesses = query.includes("length")
      ? ["01234", "12345", "23456", "34567", "45678", "56789", "67890"]
      : misses(secretOf(query), "near").slice(0, 7);
    for (const digits of guesses) {
      await guess(page, [digits]);
      await expectInView("#scoreboard", "#keypad", "#submit");
    }
    await expect(page.locator("#notes")).toHaveCount(0);
    await page.locator("#fold-notes").tap();
    await expectInView("#scoreboard", "#notes", "#submit");
    await slots(page).first().tap();
    await expectInView("#scoreboard", "#keypad", "#submit");
  });
}

test("a row of the calculator is entered by taps alone", async ({ page }) => {
  await page.goto("calculator/");
  for (const digit of "1234") await button(page, digit).tap();
  await page.getByRole("button", { name: /^1S1B/ }).press("Enter");
  await expect(page.locator("#secrets-left")).toContainText("480");
  await expect(slots(page)).toHaveText(["", "", "", ""]);
  await expect(button(page, "5")).toBeVisible();
  await slots(page).nth(1).tap();
  await page.keyboard.type("7");
  await expect(slots(page)).toHaveText(["", "7", "", ""]);
});

test("against the computer, the player's clue lights up before the computer's turn", async ({
  page,
}) => {
  await page.clock.install();
  await SCREENS["the computer"](page, "");
  await expect(guessInput(page)).toBeFocused();
  await page.clock.pauseAt(Date.now() + 60_000);
  await guess(page, ["1234"]);
  await expect(page.locator("#scoreboard")).toContainText(/1234.*1 \/ 10/);
  await page.clock.resume();
  await expect(page.locator("#answer")).toBeVisible();
  await expect(page.locator("#tries")).toContainText("1 / 10");
});
