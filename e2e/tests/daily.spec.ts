import type { Page } from "@playwright/test";
import { backup, golden, misses, movesOf, record, replay, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  concede,
  figure,
  guess,
  guessInput,
  importBackup,
  open2048,
  slide,
  startBaseball,
  startContest,
} from "../support/play";
import { expect, test } from "../support/test";

// Midnight in Seoul on this night is also the day that New York's clocks go forward.
const MIDNIGHT = Date.parse("2026-03-08T15:00:00Z");
const dailyLink = (page: Page, game: string) =>
  page.getByRole("link", { name: `오늘의 문제 ${game}` });
const solved = (day: string, started = `${day}T03:00:00Z`) =>
  record(`game=baseball&day=${day}&started=${started}`, secretOf(`day=${day}`));

for (const timezoneId of ["Asia/Seoul", "America/New_York", "Pacific/Kiritimati"]) {
  test.describe(`from ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("the day turns at midnight in Seoul, and a game counts for the day it began", async ({
      page,
      context,
    }) => {
      await context.clock.setFixedTime(MIDNIGHT - 5000);
      const home = await context.newPage();
      await home.goto("./");
      await expect(home.locator("#daily")).toContainText(/3월 8일.*다음 문제까지 00:00:05/);
      await startBaseball(page, "day=today");
      await guess(page, [misses(secretOf("day=2026-03-08"), "near")[0]]);

      await context.clock.setFixedTime(MIDNIGHT + 1000);
      await expect(home.locator("#daily")).toContainText(/3월 9일.*다음 문제까지 23:59:59/);
      await page.reload();
      await expect(guessInput(page)).toBeFocused();
      await guess(page, [secretOf("day=2026-03-08")]);
      await expect(page.getByRole("dialog")).toContainText("홈런!");
      await expect(figure(page, "오늘의 문제 연속")).toContainText("1일");
      await expect(home.locator("#streak")).toHaveText("1일 연속");
      await expect(dailyLink(home, "숫자야구")).toContainText("도전");

      await dailyLink(home, "2048").click();
      const expected = replay(record("game=2048&day=2026-03-09", "")).board;
      await expect.poll(() => board(home)).toEqual(expected);
    });
  });
}

test("a daily puzzle has one attempt and no undo", async ({ page }) => {
  await open2048(page, "day=2026-01-05");
  await slide(page, "LDRU");
  const before = await board(page);
  await page.keyboard.press("Backspace");
  expect(await board(page)).toEqual(before);
  await expect(button(page, "되돌리기")).toHaveCount(0);

  await startBaseball(page, "day=2026-01-05");
  await guess(page, misses(secretOf("day=2026-01-05"), "outs").slice(0, 3));
  await expect(page.getByRole("dialog")).toContainText("삼진 아웃");
  await expect(button(page, "다시 하기")).toHaveCount(0);
  await page.reload();
  await expect(cards(page)).toHaveCount(3);
  await expect(button(page, "예")).toHaveCount(0);
  await button(page, "새 게임").click();
  await button(page, "새로 시작").click();
  await expect(page).not.toHaveURL(/day=/);
});

test("an imported daily puzzle is that day's attempt", async ({ page }) => {
  await importBackup(page, golden("1/baseball-daily.record"));
  await page.goto("baseball/?day=2026-01-05");
  await expect(button(page, "결과 보기")).toBeVisible();
  await expect(button(page, "예")).toHaveCount(0);
});

test("a missed day ends the streak, and playing it later does not mend it", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-06T03:00:00Z");
  await importBackup(
    page,
    backup(...["01", "02", "03", "05"].map((date) => solved(`2026-03-${date}`))),
  );
  await page.goto("daily/");
  await expect(figure(page, "연속 기록")).toHaveText("연속 기록 1일");
  await expect(figure(page, "최장 연속")).toHaveText("최장 연속 3일");
  await expect(page.getByRole("link", { name: /3월 7일/ })).toHaveCount(0);

  await page.getByRole("link", { name: "3월 4일, 안 푼 문제" }).click();
  await button(page, "예").click();
  await guess(page, [secretOf("day=2026-03-04")]);
  await page.getByRole("dialog").getByRole("link", { name: "달력" }).click();
  await expect(page.getByRole("link", { name: "3월 4일, 나중에 완료" })).toBeVisible();
  await expect(figure(page, "연속 기록")).toHaveText("연속 기록 1일");

  await page.clock.setFixedTime("2026-03-07T03:00:00Z");
  await expect(figure(page, "연속 기록")).toHaveText("연속 기록 0일");
  await expect(button(page, "다음 달")).toBeDisabled();
  await button(page, "이전 달").click();
  await expect(page.getByRole("link", { name: "2월 28일" })).toBeVisible();
});

test("the card of a game for two shows the streak as well", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-06T03:00:00Z");
  await importBackup(page, backup(solved("2026-03-04"), solved("2026-03-05")));
  await startContest(page);
  await concede(page);
  await expect(figure(page, "오늘의 문제 연속")).toContainText("2일");
});

test("other rules give no look at a daily puzzle", async ({ page }) => {
  await startBaseball(page, "day=2026-01-05&tries=1&seed=a");
  await expect(page.getByRole("alert")).toContainText(["tries", "seed"]);
  await expect(page.getByText("시도 0 / 10")).toBeVisible();
});

test("a 2048 puzzle that was only looked at on its day is played late", async ({ page }) => {
  await page.clock.setFixedTime("2026-01-01T03:00:00Z");
  await open2048(page, "day=today");
  await page.clock.setFixedTime("2026-01-02T03:00:00Z");
  await open2048(page, "day=2026-01-01");
  await slide(page, movesOf(golden("1/2048-daily.record")));
  await page.goto("daily/?game=2048");
  await expect(page.getByRole("link", { name: "1월 1일, 나중에 완료" })).toBeVisible();
});
