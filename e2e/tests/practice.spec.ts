import type { Page } from "@playwright/test";
import { ask, baseballPuzzle, golden, misses, puzzle2048, secretOf } from "../support/native";
import {
  board,
  button,
  exportBackup,
  guess,
  guessInput,
  importBackup,
  mark,
  open2048,
  playOut,
  slide,
  startBaseball,
  tilesShown,
} from "../support/play";
import { expect, test } from "../support/test";

const DAY = 86_400_000;
const NOON = Date.parse("2026-03-05T03:00:00Z");

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const said = (page: Page) => page.locator("#said");
const clues = (page: Page) =>
  page.getByRole("list", { name: "단서" }).locator("b").allTextContents();
const written = async (page: Page) => (await board(page)).map((row) => row.join(" ")).join("/");
const letter = (direction: string) => direction[0].toUpperCase();
const coachOf = (position: string) =>
  ask<{ coach: { best: string; grades: Record<string, string> } }>([
    "2048",
    "hint",
    "--depth",
    "1",
    position,
  ]).coach;

async function open(page: Page, path: string) {
  await page.goto(`practice/${path}`);
  await expect(page.locator("#task")).toBeVisible();
}

/** Answers the baseball puzzle that the address names. */
async function answer(page: Page) {
  await expect(guessInput(page)).toBeFocused();
  const query = new URL(page.url()).searchParams;
  await guess(page, [baseballPuzzle(query.get("level")!, query.get("seed")!).answer]);
}

test("a level and a seed give the browser the command's puzzle @every-host", async ({ page }) => {
  for (const level of [1, 2, 3, 4, 5]) {
    await open(page, `baseball/?level=${level}&seed=숫자 놀이`);
    expect(await clues(page)).toEqual(
      baseballPuzzle(level, "숫자 놀이").clues.map((clue) => clue.guess),
    );
    await open(page, `2048/?level=${level}&seed=숫자 놀이`);
    expect(await written(page)).toBe(puzzle2048(level, "숫자 놀이").board);
  }
});

test("an address without its last slash finds the page", async ({ page }) => {
  await open(page, "2048?level=2&seed=a");
  expect(await written(page)).toBe(puzzle2048(2, "a").board);
});

test("a wrong answer is shown its row, and the notes and steps outlast a reload", async ({
  page,
}) => {
  const puzzle = baseballPuzzle(5, "1");
  await open(page, "baseball/?level=5&seed=1");
  await guess(page, ["2457"]);
  await expect(said(page)).toContainText("2457이 답이라면 1번 단서 2347에는 1S2B 대신 2S1B");
  await expect(page.locator("#guesses .cited b")).toHaveText("2347");
  await mark(page, "숫자: 3, 가능");
  await button(page, "힌트").click();
  await button(page, "다음 단계").click();
  await open(page, "baseball/?level=5&seed=1&lang=en");
  await expect(said(page)).toContainText(puzzle.steps[1]);
  await expect(button(page, "3, marked out")).toBeVisible();
  await expect(button(page, "2, marked in")).toBeVisible();
  await answer(page);
  await expect(said(page)).toContainText(/That’s it.*Rating 796/);
});

test("a wrong move is shown its tile, and the line is played out by swiping", async ({ page }) => {
  await open(page, "2048/?level=3&seed=0");
  await slide(page, "L", "touch");
  await expect(said(page)).toContainText(/\d행 \d열에 [24]가 나오면/);
  await expect(page.locator(".punished .appeared")).toHaveCount(1);
  await button(page, "되돌리기").click();
  await slide(page, letter(puzzle2048(3, "0").answer), "touch");
  await expect(said(page)).toContainText("2수 남았어요");
  const midway = await written(page);
  await page.reload();
  await expect.poll(() => written(page)).toBe(midway);
  await playOut(page);
  await expect(button(page, "다음 퍼즐")).toBeFocused();
});

test("the run follows the rating, by keyboard alone, and leaves the statistics alone", async ({
  page,
}) => {
  await page.goto("practice/");
  await page.locator("#practise-baseball").getByRole("link", { name: /^퍼즐/ }).click();
  for (const rating of [840, 876, 908]) {
    await expect(page.locator("#top")).toContainText("난이도 1");
    await answer(page);
    await expect(said(page)).toContainText(`레이팅 ${rating}`);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#top")).toContainText("난이도 2");
  const waiting = await clues(page);
  await link(page, "연습").click();
  await link(page, /레이팅 908 · 난이도 2 · 3개 해결/).click();
  await expect.poll(() => clues(page)).toEqual(waiting);
  await page.goto("history/");
  await expect(page.locator("#nothing")).toBeVisible();
});

test("home has the day's three puzzles, each leads to the next, and midnight brings new ones", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(NOON - DAY);
  await page.goto("./");
  await link(page, "난이도 1 2048").click();
  await tilesShown(page);
  await playOut(page);
  const home = await context.newPage();
  await home.goto("./");
  await link(page, "다음 퍼즐").click();
  await expect(page.locator("#top")).toContainText("3월 4일 · 난이도 2");
  await answer(page);
  await expect(link(home, /난이도 \d .* 완료/)).toHaveCount(2);
  await link(page, "다음 퍼즐").click();
  await expect(page.getByRole("img", { name: "3문제 중 3번째" })).toBeVisible();

  await context.clock.setFixedTime(NOON);
  await home.bringToFront();
  await expect(link(home, "난이도 1 숫자야구")).toHaveAttribute("href", /2026-03-05/);
  await expect(link(home, /완료/)).toHaveCount(0);
});

test("a lost 2048 leads to its review, to its moments, and to their return the next day", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(NOON);
  await open2048(page, "position=512,256,128,32/16,8,4,0/2,0,0,0/0,0,2,0&seed=lost");
  const played: string[] = [];
  while (!(await page.getByRole("dialog").isVisible())) {
    played.push(await written(page));
    await slide(page, "DRUL"[(played.length - 1) % 4]);
  }
  await link(page, "복기").click();
  await expect(page.locator("#lesson a")).toHaveAttribute("href", /practice\/2048\/\?lesson=/);
  await link(page, /실수.*연습하기/).click();

  const goThrough = async (upshot: string) => {
    const boards: string[] = [];
    await tilesShown(page);
    const count = await page.locator("#way i").count();
    while (boards.length < count) {
      await expect(button(page, "힌트")).toBeEnabled();
      boards.push(await written(page));
      await slide(page, letter(coachOf(boards.at(-1)!).best));
      await expect(said(page)).toContainText(upshot);
      await page.keyboard.press("Enter");
    }
    await expect(page.locator("#practise-2048")).toContainText(
      `지금 0개 · 나중에 ${boards.length}개`,
    );
    return boards;
  };
  const asPlayed = await goThrough("내일 다시 나와요");
  expect(played).toEqual(expect.arrayContaining(asPlayed));

  await page.goto("history/");
  await button(page, "모두 삭제").click();
  await page.getByRole("dialog").locator(".danger").click();
  await expect(page.locator("#nothing")).toBeVisible();
  await context.clock.setFixedTime(NOON + DAY);
  await page.goto("./");
  await link(page, `다시 풀 2048 실수 ${asPlayed.length}개`).click();
  const turned = await goThrough("3일 뒤에 다시 나와요");
  const tiles = (position: string) => position.split(/[ /]/).sort();
  expect(turned.map(tiles)).toEqual(asPlayed.map(tiles));
  expect(turned.filter((position) => asPlayed.includes(position))).toEqual([]);
});

test("a lost baseball game's mistake is graded again, and returns with other digits", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(NOON);
  const outs = misses(secretOf("seed=lost"), "outs").slice(0, 3);
  await startBaseball(page, "seed=lost");
  await guess(page, outs);
  await link(page, "복기").click();
  await expect(link(page, "레슨: 아웃").first()).toHaveAttribute("href", /lesson=out$/);
  await link(page, /실수.*연습하기/).click();
  await expect(guessInput(page)).toBeFocused();
  expect(await clues(page)).toEqual([outs[0]]);
  await guess(page, [outs[1]]);
  await expect(said(page)).toContainText("답에 없다는 걸 알 수 있었어요");
  await guess(page, [secretOf("seed=lost")]);
  await expect(said(page)).toContainText("내일 다시 나와요");

  // A year ahead by mistake, and back.
  for (const time of [NOON + 365 * DAY, NOON + DAY]) {
    await context.clock.setFixedTime(time);
    await open(page, "baseball/?mistakes=due");
    expect(await clues(page)).not.toEqual([outs[0]]);
    await button(page, "정답 보기").click();
    await expect(said(page)).toContainText("내일 다시 나와요");
  }
  await button(page, "그만 풀기").click();
  await page.goto("practice/");
  await expect(page.locator("#practise-baseball")).toContainText("끝낸 것 1개");
});

test("a lesson is played through, and a wrong digit gets a secret that refutes it", async ({
  page,
}) => {
  await page.goto("practice/");
  await page.locator("#practise-baseball summary").click();
  await link(page, "개수 세기").click();
  await button(page, "5").tap();
  await expect(said(page)).toContainText(/5가 답에 있다고 할 수는 없어요. [^5]{4}[이가] 답일 수도/);
  for (const digits of ["9", "8", "89"]) {
    for (const digit of digits) await button(page, digit).click();
    await button(page, "다음").click();
  }
  await page.reload();
  await expect(page.getByRole("img", { name: "4문제 중 4번째" })).toBeVisible();
  await page.keyboard.type("13");
  await expect(link(page, "다음 레슨")).toHaveAttribute("href", /lesson=comparing/);
  await link(page, "연습").click();
  await expect(page.locator("#practise-baseball")).toContainText("9개 중 1개 완료");
});

test("two tabs follow one puzzle, and neither loses the other's", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "baseball/?level=1&seed=a");
  await open(other, "baseball/?level=1&seed=a");
  await answer(other);
  await expect(said(page)).toContainText("정답이에요");
  await open(other, "baseball/?level=1&seed=b");
  await open(page, "baseball/?level=1&seed=c");
  await answer(page);
  await answer(other);
  await page.goto("practice/");
  await expect(page.locator("#practise-baseball")).toContainText("3개 해결");
});

test("progress merges with a backup's, once, and travels in the next", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(NOON);
  await open(page, "baseball/?level=2&seed=own");
  await answer(page);
  await importBackup(page, golden("2/practice.backup"));
  await importBackup(page, golden("2/practice.backup"));
  const backup = await exportBackup(page);
  await page.evaluate(() => localStorage.clear());
  await importBackup(page, backup);
  await page.goto("practice/");
  await expect(page.locator("#practise-baseball")).toContainText(/3개 해결.*지금 1개.*1개 완료/);
  await expect(page.locator("#practise-2048")).toContainText(/1개 해결.*끝낸 것 1개/);
  await open(page, "baseball/?level=3&seed=golden");
  await expect(button(page, "4, 있음")).toBeVisible();
});

test("with storage blocked, the run goes on and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "baseball/");
  await answer(page);
  await page.keyboard.press("Enter");
  await answer(page);
  await expect(said(page)).toContainText("레이팅 876");
  await expect(page.locator("#notices")).toContainText("저장되지 않고");
});

for (const path of ["2048/", "worksheet/"]) {
  test(`${path} names what is wrong with an address`, async ({ page }) => {
    for (const [query, cause] of [
      ["level=<b>6", "There is no level <b>6."],
      [`level=1&seed=${"a".repeat(201)}`, "200 characters"],
      ["generator=2&level=1&seed=a", "newer version"],
    ]) {
      await page.goto(`practice/${path}?lang=en&${query}`);
      await expect(page.getByRole("alert")).toContainText(cause);
    }
  });
}

test("a shared link names the version, level and seed, and not the answer", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "2048/?level=4");
  const seed = new URL(page.url()).searchParams.get("seed");
  await button(page, "공유").click();
  await page.getByRole("button", { name: /퍼즐 링크 보내기/ }).click();
  await expect(page.getByRole("alert")).toContainText("복사했어요");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `숫자놀이 2048 퍼즐 · 난이도 4\n${site}practice/2048/?generator=1&level=4&seed=${seed}`,
  );
});

for (const lang of ["ko", "en"]) {
  test(`a worksheet prints on two pages of A4 at every level, in ${lang}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const level of [1, 2, 3, 4, 5]) {
      await page.goto(`practice/worksheet/?lang=${lang}&level=${level}&seed=class`);
      await expect(page.locator("#answers h3")).toHaveCount(6);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      expect(pdf.match(/\/MediaBox \[0 0 59\d\.\d+ 84\d\.\d+\]/g)).toHaveLength(2);
    }
  });
}
