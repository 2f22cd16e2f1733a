// What the history, the statistics and a challenge say of a game is true.
import type { Page } from "@playwright/test";
import { backup, golden, misses, movesOf, record, replay, secretOf } from "../support/native";
import {
  button,
  exportBackup,
  figure,
  guess,
  historyRows,
  importBackup,
  open2048,
  slide,
  startBaseball,
  tilesShown,
} from "../support/play";
import { saved } from "../support/storage";
import { expect, test } from "../support/test";

const LOST = golden("1/2048-lost.record");
const BEST = replay(LOST).score.toLocaleString("en");
const SECRET = secretOf("seed=fair");
const dialog = (page: Page) => page.getByRole("dialog");

test("a finished game stands, and an undo from its end goes on as an aided copy", async ({
  page,
}) => {
  await open2048(page, "size=3&seed=golden");
  await slide(page, movesOf(LOST));
  await button(dialog(page), "되돌리기").click();
  await page.keyboard.press("Backspace");
  await open2048(page, "size=3");
  await expect(figure(page, "최고")).toHaveText(`최고 ${BEST}`);
  await page.goto("history/");
  await expect(historyRows(page)).toHaveText([/진행 중.*되돌리기 사용/, new RegExp(`${BEST}점`)]);
  await expect(historyRows(page).last()).not.toContainText(/되돌리기|중단|집계/);
});

for (const [aid, mark] of [
  ["되돌리기", "되돌리기 사용"],
  ["힌트", "힌트 사용"],
  ["자동", "자동"],
]) {
  test(`a win stands, and after ${aid} play goes on as an aided copy`, async ({ page }) => {
    const won = golden("1/2048-won.record");
    await importBackup(page, backup(`open:;${won}`));
    await open2048(page, "seed=golden");
    await button(page, aid).click();
    if (aid === "자동") await button(dialog(page), "시작").click();
    await expect(figure(page, "최고 (도움)")).toBeVisible();
    await page.goto("history/");
    await expect(historyRows(page).filter({ hasText: mark })).toHaveCount(1);
    await expect(historyRows(page)).toHaveCount(2);
    await open2048(page);
    await expect(figure(page, "최고")).toHaveText(`최고 ${replay(won).score.toLocaleString("en")}`);
  });
}

test("where the only game had an undo, the page says why the best is 0", async ({ page }) => {
  const moves = movesOf(LOST);
  await open2048(page, "size=3&seed=golden");
  await slide(page, moves[0]);
  await page.keyboard.press("Backspace");
  await slide(page, moves);
  await expect(dialog(page)).toContainText("되돌리기 사용 · 기록은 따로 모아요");
  await button(page, "다시 하기").click();
  await expect(page.getByText(`도움 받은 최고 기록 ${BEST}점`)).toBeVisible();
});

const LOOKS: Record<string, (page: Page) => Promise<string>> = {
  "losing the challenge": async (page) => {
    await startBaseball(page, "seed=fair&beat=3");
    await guess(page, misses(SECRET, "outs").slice(0, 3));
    return "baseball/?seed=fair&beat=3";
  },
  "a game of one try": async (page) => {
    await startBaseball(page, "seed=fair&tries=1");
    await guess(page, [misses(SECRET, "near")[0]]);
    return "baseball/?seed=fair&beat=3";
  },
  "playing it as a drawn game": async (page) => {
    await importBackup(page, record("game=baseball&drawn=fair", SECRET));
    return "baseball/?seed=fair&beat=3";
  },
  "watching a friend's replay": async (page) => {
    await page.goto("replay/");
    await page.getByRole("textbox").fill(record("game=baseball&drawn=fair", SECRET));
    await button(page, "열기").click();
    await button(page, "끝으로").click();
    return page
      .getByRole("link", { name: "나도 해 보기" })
      .evaluate((a: HTMLLinkElement) => a.href);
  },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test(`a deal is practice after ${name}`, async ({ page }) => {
    await page.goto(await look(page));
    await button(page, "예").click();
    await guess(page, [SECRET]);
    await expect(dialog(page)).toContainText("이미 본 문제");
    await expect(dialog(page)).not.toContainText("이겼어요");
    expect(await exportBackup(page)).toMatch(/used: repeat;\ncount: 1;/);
  });
}

test("a daily puzzle is practice after watching a friend's replay", async ({ page }) => {
  await page.goto("replay/");
  await page.getByRole("textbox").fill(golden("1/baseball-daily.record"));
  await button(page, "열기").click();
  await button(page, "끝으로").click();
  await page.getByRole("link", { name: "나도 해 보기" }).click();
  await button(page, "예").click();
  await guess(page, [secretOf("day=2026-01-05")]);
  await expect(dialog(page)).toContainText("이미 본 문제");
});

test("a daily game under way has no coach", async ({ page }) => {
  await open2048(page, "day=today");
  await slide(page, "LDRU");
  await page.goto("history/");
  await expect(historyRows(page).getByRole("link")).toHaveCount(1);
  await historyRows(page).getByRole("link").click();
  await expect(page.locator("#playback")).toBeVisible();
  await expect(page.getByRole("link", { name: "복기" })).toHaveCount(0);
  await page.goto(page.url().replace("replay", "review"));
  await expect(page.getByRole("alert")).toContainText("게임을 끝내면");
});

test("a baseball puzzle that was only opened on its day is played late", async ({ page }) => {
  await page.clock.setFixedTime("2026-01-01T03:00:00Z");
  await startBaseball(page, "day=today");
  await page.clock.setFixedTime("2026-01-04T03:00:00Z");
  await guess(page, [secretOf("day=2026-01-01")]);
  await dialog(page).getByRole("link", { name: "달력" }).click();
  await expect(page.getByRole("link", { name: "1월 1일, 나중에 완료" })).toBeVisible();
});

test("a daily game has its year, and deleting it warns of the streak", async ({ page }) => {
  await importBackup(page, golden("1/baseball-daily.record"));
  await page.goto("history/");
  await expect(historyRows(page)).toContainText("2026년 1월 5일 문제");
  await button(page, "삭제").click();
  await expect(dialog(page)).toContainText("연속 기록이 끊길 수 있어요");
});

test("a challenge from a game with an undo tells the friend so", async ({ page }) => {
  await page.addInitScript(
    () => (navigator.share = async (data) => void (window.name = data!.text!)),
  );
  await importBackup(page, LOST.replace("count:", "used: undo; count:"));
  await page.goto("history/");
  await historyRows(page).getByRole("link").first().click();
  await button(page, "공유").click();
  await page.getByRole("button", { name: "도전장 보내기" }).click();
  await expect.poll(() => page.evaluate(() => window.name)).toContain("beat=");
  const friend = await page.context().browser()!.newPage();
  await friend.goto(await page.evaluate(() => window.name));
  await expect(figure(friend, "목표")).toHaveText(`목표 ${BEST}`);
  await expect(friend.getByText("친구: 되돌리기 사용")).toBeVisible();
  await friend.close();
});

test("importing a game since undone, or another under way, makes no abandoned loss", async ({
  page,
}) => {
  await open2048(page);
  await slide(page, "LDRULDRU");
  const beforeUndo = await exportBackup(page);
  await open2048(page);
  await page.keyboard.press("Backspace");
  await saved(page);
  await importBackup(page, beforeUndo);
  await importBackup(page, backup(`open:;${record("game=2048&drawn=golden", "LDR")}`));
  await page.goto("history/");
  await expect(historyRows(page)).toHaveCount(3);
  await expect(historyRows(page).filter({ hasText: "중단" })).toHaveCount(0);
  await page.goto("stats/");
  await expect(figure(page, "판 수")).toHaveText(["판 수 0", "판 수 0"]);
  await page.goto("./");
  await page.getByRole("link", { name: /정해진 문제.*이어 하기/ }).click();
  await tilesShown(page);
  await expect(button(page, "되돌리기")).toBeEnabled();
});
