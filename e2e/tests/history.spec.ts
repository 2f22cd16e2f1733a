import { backup, golden, misses, movesOf, record, replay, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  download,
  expectBoard,
  figure,
  historyRows,
  importBackup,
} from "../support/play";
import { expect, test } from "../support/test";

const SECRET = secretOf("seed=a");
const NEAR = misses(SECRET, "near");
const baseball = (guesses: string[], more = "") =>
  record(`game=baseball&seed=a&${more}`, guesses.join());

test("the history lists the newest first, filters, and shows more on request", async ({ page }) => {
  const wins = Array.from({ length: 40 }, () => baseball([SECRET]));
  const newest = record("game=2048&seed=golden&started=2026-04-01T00:00:00Z&used=undo", "D");
  await importBackup(page, backup(...wins, newest));
  await page.goto("history/");
  await expect(historyRows(page)).toHaveCount(30);
  await expect(historyRows(page).first()).toContainText(/2048.*중단.*되돌리기 사용/);
  await button(page, "더 보기").click();
  await expect(historyRows(page)).toHaveCount(41);
  await page.getByRole("radio", { name: "2048" }).check();
  await page.reload();
  await expect(historyRows(page)).toHaveCount(1);
  await expect(button(page, "모두 삭제")).toHaveCount(0);
});

test("deleting one game or all asks first", async ({ page }) => {
  await importBackup(
    page,
    backup(baseball([SECRET]), baseball([NEAR[0], SECRET]), baseball([NEAR[1]])),
  );
  await page.goto("history/");
  const answer = (name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
  const second = historyRows(page).filter({ hasText: "총 2번만에" });
  for (const [choice, left] of [
    ["취소", 3],
    ["삭제", 2],
  ] as const) {
    await second.getByRole("button", { name: "삭제" }).click();
    await answer(choice);
    await expect(historyRows(page)).toHaveCount(left);
  }
  await expect(second).toHaveCount(0);
  await button(page, "모두 삭제").click();
  await answer("삭제");
  await expect(page.getByText("아직 기록이 없어요")).toBeVisible();
  await page.reload();
  await expect(page.getByText("아직 기록이 없어요")).toBeVisible();
});

test("a replay steps, scrubs and plays back", async ({ page }) => {
  const text = golden("1/2048-won.record");
  const after = (count: number) =>
    replay(record("game=2048&seed=golden", movesOf(text).slice(0, count))).board;
  await importBackup(page, text);
  await page.clock.install();
  await page.goto("history/");
  await historyRows(page).getByRole("link").first().click();
  await expectBoard(page, replay(text).board);
  expect(await download(page, "파일로 저장")).toBe(text);

  await page.getByRole("slider").fill("500");
  expect(await board(page)).toEqual(after(500));
  await button(page, "이전 수").click();
  expect(await board(page)).toEqual(after(499));
  await button(page, "처음으로").click();
  await page.keyboard.press("ArrowRight");
  expect(await board(page)).toEqual(after(1));
  await expect(page.getByRole("slider")).toHaveValue("1");

  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "재생").click();
  await page.clock.runFor(1000);
  await button(page, "멈춤").click();
  await page.clock.runFor(1000);
  expect(await board(page)).toEqual(after(4));
});

test("the replay of an unfinished baseball game keeps its secret", async ({ page }) => {
  await importBackup(page, baseball(NEAR.slice(0, 2)));
  await page.goto("history/");
  await historyRows(page).getByRole("link").first().click();
  await expect(cards(page)).toHaveCount(2);
  await expect(figure(page, "답")).toHaveText("답 ?");
});

test("baseball statistics count each rule set, and aided games, apart", async ({ page }) => {
  const games = [
    baseball([NEAR[0], SECRET]),
    baseball([NEAR[1], SECRET]),
    baseball([NEAR[0], NEAR[1], NEAR[2], SECRET]),
    baseball(misses(SECRET, "outs").slice(0, 3)),
    baseball([NEAR[0]]),
    `open:;${baseball([NEAR[0]])}`,
    baseball([SECRET], "used=hint"),
    baseball([SECRET], "tries=5"),
  ];
  await importBackup(page, backup(...games));
  await page.goto("stats/");
  const byRules = page.locator("#by-rules ~ section");
  await expect(byRules.getByRole("heading", { level: 2 })).toHaveText([
    /10번$/,
    /10번 도움/,
    /5번$/,
  ]);
  const usual = byRules.first();
  await expect(usual.getByRole("group")).toHaveText(["판 수 5", "승률 60%", "평균 시도 2.7"]);
  await expect(usual.getByRole("cell")).toHaveText([..."020100000011"]);
});

test("2048 statistics show the best score, the trend and the highest tiles", async ({ page }) => {
  const won = golden("1/2048-won.record");
  const short = record("game=2048&seed=golden", movesOf(won).slice(0, 100));
  await importBackup(page, backup(won, short));
  await page.goto("stats/");
  const [best, latest] = [won, short].map((text) => replay(text).score.toLocaleString("en"));
  await expect(figure(page, "최고 점수")).toContainText([best, best]);
  await expect(page.getByRole("img", { name: `처음 ${best}점, 최근 ${latest}점` })).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText([
    "2048",
    String(Math.max(...replay(short).board.flat())),
  ]);
  await page.goto("2048/");
  await expect(figure(page, "최고")).toContainText(best);
});
