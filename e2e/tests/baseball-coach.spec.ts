import type { Page } from "@playwright/test";
import { sideOf } from "../support/duel";
import { ask, backup, baseballHint, clue, misses, record, secretOf } from "../support/native";
import {
  button,
  cards,
  figure,
  guess,
  guessInput,
  historyRows,
  importBackup,
  startBaseball,
} from "../support/play";
import { expect, test } from "../support/test";

const SECRET = secretOf("seed=coach");
const scored = (guesses: string[]) => guesses.map((each) => `${each}=${clue(SECRET, each)}`);
const todayInSeoul = () => new Date().toLocaleDateString("sv", { timeZone: "Asia/Seoul" });
const bestGuess = (page: Page) => page.locator("#best-guess button");

const STUCK = "8951 3758 2847 6821 8954 1452 8457 4913".split(" ");

/** Presses Hint once for each step, once for what they settle, and once for the guess. */
async function hintUpToTheGuess(page: Page) {
  await button(page, "힌트").click();
  await expect(page.locator("#secrets-left")).toBeVisible();
  while (!(await bestGuess(page).isVisible())) await button(page, "힌트").click();
}

test("hints give the native solver's steps with their rows, then its guess @every-host", async ({
  page,
}) => {
  const played = ["1234", "1567", "2589"];
  const native = baseballHint(scored(played));
  expect(native.steps.some(({ rows }) => rows.length > 1)).toBe(true);
  await startBaseball(page, "seed=coach&lang=en");
  await guess(page, played);
  for (const { sentence, rows } of native.steps) {
    await button(page, "Hint").click();
    await expect(page.locator("#hints .step")).toContainText(sentence);
    await expect(page.locator("#guesses .cited small")).toHaveText(rows.toReversed().map(String));
  }
  await expect(page.locator("#guesses .is-in, #guesses .is-not-in").first()).toBeVisible();
  await expect(page.locator("#secrets-left")).toHaveText(`${native.candidates} secrets are left`);
  await expect(page.locator("#digit-facts, #best-guess")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.locator("#digit-facts, #best-guess, .cited")).toHaveCount(1);
  await button(page, "Hint").click();
  await bestGuess(page).click();
  await expect(guessInput(page)).toHaveValue(native.best);
  await page.keyboard.press("Enter");
  await expect(page.locator("#secrets-left")).toHaveCount(0);
  await page.goto("history/?lang=ko");
  await expect(historyRows(page)).toContainText(["힌트 사용"]);
});

test("on a small phone, Hint stays in view through the longest steps", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startBaseball(page, "seed=stuck");
  await guess(page, ["1234", "2567", "6781", "9453", "3672"]);
  do {
    // A real click would scroll to it.
    await button(page, "힌트").dispatchEvent("click");
    await expect(page.locator("#secrets-left")).toBeVisible();
    await expect(button(page, "힌트")).toBeInViewport({ ratio: 0.95 });
  } while (await page.locator("#hints .step").isVisible());
});

test("with two tries left, the hint makes a win sure", async ({ page }) => {
  await startBaseball(page, "seed=stuck");
  await guess(page, STUCK);
  await button(page, "힌트").click();
  await button(page, "최선의 수 보기").click();
  await expect(page.locator("#win-chance")).toContainText("반드시 이겨요");
  await bestGuess(page).click();
  await page.keyboard.press("Enter");
  await hintUpToTheGuess(page);
  await expect(page.locator("#secrets-left")).toContainText("하나뿐");
  await bestGuess(page).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("총 10번만에 성공");
});

test("the review names the guess that gave up a sure win, and what others overlooked", async ({
  page,
}) => {
  await startBaseball(page, "seed=stuck&lang=en");
  await guess(page, [...STUCK, "3785", "3578"]);
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  await expect(page.locator("#play-and-luck")).toContainText("The ninth guess gave up a sure win");
  const judged = page.locator("#judged li");
  await expect(judged.nth(8)).toContainText(/Blunder.*Win chance 100% → 67%/);
  await expect(judged.nth(2).locator("> .step")).toContainText(/Overlooked.*3758/);
  await expect(judged.nth(2).locator(".known")).toContainText("In 3 5 7 8");
  const firstStep = judged.nth(2).locator(".known .step").first();
  await expect(firstStep).toBeHidden();
  await judged.nth(2).getByText("See the reasoning").click();
  await expect(firstStep).toBeVisible();
});

test("a hint says when it is an estimate, and when the last try chose it", async ({ page }) => {
  const showBest = async (query: string, played: string[]) => {
    await startBaseball(page, `seed=coach&${query}`);
    await guess(page, played);
    await hintUpToTheGuess(page);
    return page.locator("#best-guess");
  };
  await expect(await showBest("length=5&digits=0-9", ["12345"])).toContainText("추정");
  await showBest("tries=5", []);
  await expect(page.locator("#win-chance")).toContainText("다 따지지는 못했어요");
  await expect(await showBest("tries=2", ["1234"])).toContainText("마지막 기회");
  const best = (await bestGuess(page).textContent())!.slice(0, 4);
  expect(clue(best, "1234")).toBe(clue(SECRET, "1234"));
});

test("the daily puzzle offers no hint, nor a review before its end", async ({ page }) => {
  await startBaseball(page, "day=today");
  await expect(button(page, "힌트")).toHaveCount(0);
  await guess(page, misses(secretOf(`day=${todayInSeoul()}`), "near").slice(0, 1));
  await page.goto("history/");
  await historyRows(page).getByRole("link").click();
  await expect(page.locator("#playback")).toBeVisible();
  await expect(page.getByRole("link", { name: "복기" })).toHaveCount(0);
  await page.goto(page.url().replace("replay", "review"));
  await expect(page.getByRole("alert")).toHaveText("게임을 끝내면 복기할 수 있어요.");
});

test("a coach that fails to load says so and can be tried again", async ({ browser, baseURL }) => {
  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const page = await context.newPage();
  await context.route("**/worker-baseball*.wasm", (route) => route.abort(), { times: 1 });
  await startBaseball(page, "seed=coach");
  await button(page, "힌트").click();
  await expect(page.getByRole("alert")).toContainText("코치를 불러오지 못했어요");
  await button(page, "다시 시도").click();
  await expect(page.locator("#secrets-left")).toHaveText("남은 후보 3,024개");
  await context.close();
});

test("the review matches the command's, and a retry starts from the same clues", async ({
  page,
}) => {
  const played = ["1234", "1243", "5678", SECRET];
  const native = ask<{
    skill: number;
    luck_percentile: number;
    guesses: { secrets_after: number; reason: string }[];
  }>(["review", "-"], record("game=baseball&seed=coach", played.join()));
  await startBaseball(page, "seed=coach&lang=en");
  await guess(page, played);
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  await expect(figure(page, "Skill")).toHaveText(`Skill ${native.skill}`);
  await expect(figure(page, "Luck")).toContainText(` ${native.luck_percentile}`);
  const judged = page.locator("#judged li");
  await expect(judged).toContainText(native.guesses.map(({ reason }) => reason));
  await expect(judged).toContainText(native.guesses.map((each) => `→ ${each.secrets_after} `));

  await expect(page.locator("#sum")).toBeHidden();
  await page.getByText("Details").click();
  await expect(page.locator("#sum")).toBeVisible();
  const sum = (await page.locator("#sum").textContent())!;
  const [used, ...parts] = sum.match(/[\d.]+/g)!.map(Number);
  expect(parts[0] + parts[1] + (sum.includes("bad luck") ? 1 : -1) * parts[2]).toBeCloseTo(used, 9);

  await judged.nth(2).getByRole("button").click();
  await expect(page.locator("#given")).toContainText("The secret is drawn anew");
  await expect(cards(page)).toHaveCount(2);
  await button(page, "Yes").click();
  await expect(cards(page)).toHaveCount(2);
  const [strikes, balls] = clue(SECRET, "1243").match(/\d/g)!;
  await expect(cards(page).first()).toContainText(`1243 ${strikes} Strike, ${balls} Ball`);

  await guess(page, [secretOf(`seed=${new URL(page.url()).searchParams.get("seed")}`)]);
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  await expect(page.locator("#given")).toContainText(/drawn anew.*1243.*1234/);
  await expect(judged).toHaveCount(1);
});

test("the statistics chart skill, and history leads to the review", async ({ page }) => {
  const games = [1, 3].map((count) =>
    record("game=baseball&seed=coach", [...misses(SECRET, "near").slice(0, count), SECRET].join()),
  );
  const skills = games.map((game) => ask<{ skill: number }>(["review", "-"], game).skill);
  await importBackup(page, backup(...games));
  await page.goto("stats/?game=baseball");
  const mean = Math.round((skills[0] + skills[1]) / 2);
  await expect(page.getByText(`실력 변화 (평균 ${mean})`)).toBeVisible();
  await page.goto("history/");
  await page.getByRole("link", { name: "복기" }).first().click();
  await expect(figure(page, "실력")).toHaveText(`실력 ${skills[1]}`);
});

test("the calculator reads results in any form, finds a wrong row and keeps its sheet", async ({
  page,
}) => {
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  const rows = [
    ["1234", "1스 1볼"],
    ["１５６７", "2b"],
    ["1289", "3S"],
  ];
  await page.goto("calculator/");
  for (const [index, [digits, result]] of rows.entries()) {
    await field(`${index + 1}번 줄의 수`).fill(digits);
    await field(`${index + 1}번 결과`).fill(result);
  }
  await expect(page.getByRole("alert")).toContainText("잘못된 것 같아요");
  await button(page.getByRole("group", { name: "3번을 이렇게 고치기" }), "1S").click();
  const native = baseballHint(["1234=1S1B", "1567=2B", "1289=1S"]);
  await expect(bestGuess(page)).toContainText(native.best);
  await expect(page.locator("#secrets li")).toHaveCount(native.candidates);
  await page.getByText("풀이 보기").click();
  await expect(page.locator(".step:visible")).toHaveCount(native.steps.length);

  await field("2번 결과").fill("3S1B");
  await field("2번 결과").blur();
  await expect(page.getByRole("alert")).toContainText("나올 수 없는 결과");
  await page.goto("calculator/");
  await expect(field("2번 결과")).toHaveValue("3S1B");
});

test("the computer takes turns, notices a wrong answer, and gets its last guess", async ({
  page,
}) => {
  const [own, answer] = ["2468", page.getByRole("textbox", { name: "결과 입력" })];
  const asked = async () => {
    await expect(answer).toBeVisible();
    return (await page.locator("#turn").textContent())!.slice(-4);
  };
  const reply = async (text: string) => {
    await answer.fill(text);
    await answer.press("Enter");
  };
  await page.goto("computer/?outs=off");
  await page.getByRole("radio", { name: "최강" }).check();
  await button(page, "정했어요, 시작").click();
  const kept = new URLSearchParams(await page.evaluate<string>("localStorage['sutja.computer']"));
  const secret = secretOf(`seed=${/drawn: (\w+)/.exec(kept.get("record")!)![1]}`);
  const wasted = misses(secret, "near");

  await guess(page, [wasted[0]]);
  const first = await asked();
  await reply("1 2");
  await expect(page.getByRole("alert")).toContainText("숫자만으로는");
  await reply("4B");
  await guess(page, [wasted[1]]);
  const second = await asked();
  await page.reload();
  expect(await asked()).toBe(second);
  // After four balls, an answer that is not one of those still possible.
  const shared = [...second].filter((digit) => first.includes(digit)).length;
  await reply(shared === 0 ? "1B" : "아웃");
  await expect(page.getByRole("alert")).toContainText("1, 2번 결과 중 하나");
  for (const [row, digits] of [
    [1, first],
    [0, second],
  ] as const) {
    await sideOf(page, "컴퓨터").nth(row).getByRole("button").click();
    // Should the computer have hit by chance, any other secret serves.
    await reply(clue([first, second].includes(own) ? "8642" : own, digits));
  }

  await guess(page, [secret]);
  await expect(page.getByText("컴퓨터에게도 마지막 기회가 있어요")).toBeVisible();
  await reply("홈런");
  await expect(page.getByRole("dialog")).toContainText("비겼어요");
  await expect(page.getByRole("dialog")).toContainText("최강 난이도 전적: 0승 1무 0패");
  await page.getByRole("link", { name: "복기" }).click();
  await page.getByRole("radio", { name: "컴퓨터" }).check();
  await expect(page.locator("#judged li")).toContainText([first, second]);
  await page.goto("history/");
  await expect(historyRows(page)).toContainText(["무승부 (vs 컴퓨터)"]);
});

test("a contest that is given up, not yet filed or damaged is in the history", async ({ page }) => {
  const kept = (answered: string, moves: string) =>
    `?strength=easy&answered=${answered}&record=${encodeURIComponent(record("game=baseball&seed=coach", moves))}`;
  const openWith = async (text: string) => {
    await page.goto("404.html");
    await page.evaluate((text) => localStorage.setItem("sutja.computer", text), text);
    await page.goto("computer/");
  };
  const stored = () => page.evaluate<string>("localStorage['sutja.computer'] ?? 'nothing'");
  await openWith(kept("1234%3D1S0B", SECRET));
  await expect.poll(stored).toContain("filed");
  await openWith("?strength=ea");
  await expect(page.getByRole("alert")).toContainText("손상");
  await expect.poll(stored).toBe("nothing");
  await openWith(kept("1234%3D1S0B", "1234"));
  await button(page, "새 게임").click();
  await button(page, "새로 시작").click();
  const history = await page.context().newPage();
  await history.goto("history/");
  await expect(historyRows(history)).toContainText(["손상된 게임", "패배 (vs", "승리 (vs"]);
});
