import type { BrowserContext, Page } from "@playwright/test";
import { ask, backup, golden, record } from "../support/native";
import {
  board,
  button,
  chooseFile,
  expectBoard,
  figure,
  historyRows,
  importBackup,
  open2048,
  score,
  slide,
  tilesShown,
} from "../support/play";
import { CORNER_LOST } from "../support/screens";
import { expect, test } from "../support/test";

const POSITION = "2,4,8,16/0,0,2,4/0,0,0,0/0,512,1024,2";
/** Only the engine, with its large network, judges this. */
const PAST_THE_GOALS = POSITION.replace("1024", "8192");
const DEAD = "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2";
const NETWORK = "**/*.network";

const cells = (position: string) => position.split("/").map((row) => row.split(",").map(Number));
const nativeBest = (position: string) =>
  ask<{ coach: { best: string } }>(["2048", "hint", position]).coach.best;
const hinted = (page: Page) => page.locator("#directions [data-grade=best]").first();

interface Moment {
  move: number;
  board: string;
  reason: string;
}

interface Review {
  accuracy: number;
  story: string;
  moments: Moment[];
  highlights: Moment[];
}

/** A game of going round the directions, lost to its own moves. */
function carelessGame(): string {
  const game = record("game=2048&seed=careless", "");
  let moves = "";
  for (let step = 0, refused = 0; refused < 4; step++) {
    try {
      ask(["replay", "-"], game.replace("moves:", `moves:${moves}${"LDRU"[step % 4]}`));
      [moves, refused] = [moves + "LDRU"[step % 4], 0];
    } catch {
      refused++;
    }
  }
  return game.replace("moves:", `moves:${moves}`);
}

test("a hint compares the directions as the native coach does and says why, until the next move @every-host", async ({
  page,
}) => {
  await open2048(page, `position=${POSITION}`);
  await button(page, "힌트").click();
  await expect(hinted(page)).toHaveClass(new RegExp(nativeBest(POSITION)));
  await expect(page.locator("#directions .grade")).toHaveCount(4);
  await expect(page.locator(".why")).toContainText(/2048 성공률 .+ \d+%.+요\./);
  await hinted(page).click();
  await expect(page.locator("#directions .grade")).toHaveCount(0);
  await page.goto("history/");
  await expect(historyRows(page)).toContainText(["힌트 사용"]);
});

test("other sizes say that the coach is for 4×4", async ({ page }) => {
  await open2048(page, "size=5");
  await button(page, "힌트").click();
  await expect(page.getByRole("alert")).toContainText("4×4 판만");
  await page.goto("review/");
  await chooseFile(page, golden("1/2048-lost.record"));
  await expect(page.getByRole("alert")).toContainText("4×4 판만");
});

test("a hint needs no network below 8192; the network comes once, and then works offline", async ({
  page,
  context,
}) => {
  const downloads: string[] = [];
  context.on(
    "request",
    (request) => request.url().endsWith(".network") && downloads.push(request.url()),
  );
  await open2048(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await button(page, "힌트").click();
  await expect(hinted(page)).toBeVisible();
  expect(downloads).toEqual([]);
  await open2048(page, `position=${PAST_THE_GOALS}`);
  await button(page, "힌트").click();
  await expect(hinted(page)).toBeVisible();
  expect(downloads).not.toEqual([]);

  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  downloads.length = 0;
  await page.reload();
  await tilesShown(page);
  await button(page, "힌트").click();
  await expect(hinted(page)).toBeVisible();
  expect(downloads).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  const spoil = (context: BrowserContext, change: (bytes: Buffer) => Buffer) =>
    context.route(
      NETWORK,
      async (route) => route.fulfill({ body: change(await (await route.fetch()).body()) }),
      { times: 1 },
    );

  test("a failed or damaged download gives a message and a retry, and the game goes on", async ({
    page,
    context,
  }) => {
    await context.route(NETWORK, (route) => route.abort(), { times: 1 });
    await open2048(page, `position=${PAST_THE_GOALS}`);
    await button(page, "힌트").click();
    await expect(page.getByRole("alert")).toContainText("불러오지 못했어요");
    for (const damage of [
      (bytes: Buffer) => bytes.subarray(0, 1000),
      (bytes: Buffer) => bytes.fill(0, 2000, 2010),
    ]) {
      await spoil(context, damage);
      await Promise.all([
        context.waitForEvent("requestfinished", (request) => request.url().endsWith(".network")),
        button(page, "다시 시도").click(),
      ]);
      await expect(page.getByRole("alert")).toContainText("손상되었어요");
    }
    await slide(page, "D");
    expect(await board(page)).not.toEqual(cells(PAST_THE_GOALS));

    let release = () => {};
    await context.route(NETWORK, (route) => void (release = () => route.continue()));
    await Promise.all([
      context.waitForEvent("request", (request) => request.url().endsWith(".network")),
      button(page, "힌트").click(),
    ]);
    await expect(page.getByRole("progressbar", { name: "코치를 내려받는 중" })).toBeVisible();
    release();
    await expect(hinted(page)).toBeVisible();
  });

  test("a hint does not wait for the download of an autoplay that was taken over", async ({
    page,
    context,
  }) => {
    await context.route(NETWORK, () => {});
    await open2048(page, `position=${POSITION}`);
    await button(page, "자동").click();
    await button(page, "시작").click();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await slide(page, "D");
    await button(page, "힌트").click();
    await expect(hinted(page)).toBeVisible();
  });
});

test("autoplay can be taken over, and sets no record", async ({ page }) => {
  await open2048(page, "seed=auto");
  await button(page, "자동").click();
  await page.getByRole("radio", { name: "최고 속도" }).check();
  await button(page, "시작").click();
  await expect.poll(() => score(page), { timeout: 60_000 }).toBeGreaterThan(1000);
  await slide(page, "L");
  await expect(button(page, "이어받기")).toHaveCount(0);
  const taken = await board(page);
  await button(page, "힌트").click();
  await expect(hinted(page)).toBeVisible();
  expect(await board(page)).toEqual(taken);
  await expect(page.getByRole("group", { name: /^최고/ })).toHaveText(/ 0$/);
  await page.goto("history/");
  await expect(historyRows(page)).toContainText(["자동 플레이"]);
  await page.goto("stats/?game=2048");
  await expect(page.locator("#nothing")).toBeVisible();
});

test("the review matches the command's, can be scrubbed and played on, and feeds the statistics", async ({
  page,
}) => {
  const game = carelessGame();
  const native = ask<Review>(["review", "-"], game);
  await importBackup(page, backup(game));
  await page.goto("stats/?game=2048&lang=en");
  await expect(page.locator(".lately")).toHaveText(`Accuracy ${native.accuracy} last game`);
  await expect(page.locator("#costliest")).toContainText("What cost most in your last game");

  await page.goto("history/?lang=en");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(figure(page, "Accuracy")).toHaveText(`Accuracy ${native.accuracy}`);
  expect((await page.locator("#story > *").allTextContents()).join(" ")).toBe(native.story);
  const all = [...native.moments, ...native.highlights].sort((a, b) => a.move - b.move);
  const moments = page.getByRole("list", { name: "The moves that mattered" }).getByRole("button");
  await expect(moments).toContainText(all.map(({ move }) => `Move ${move} `));
  const [first, last] = [all[0], all.at(-1)!];
  await moments.first().click();
  await expect(page.locator("#why")).toHaveText(first.reason);
  await page.getByRole("slider").fill(String(last.move - 2));
  await button(page, "Next move").click();
  await expect(page.locator("#why")).toHaveText(last.reason);
  await button(page, "Play from here").click();
  await expect(button(page, "Hint")).toBeVisible();
  await expectBoard(page, cells(last.board));
});

test("pasted boards are reviewed, and a moment is tried again in place", async ({ page }) => {
  const paste = async (text: string) => {
    await page.getByRole("textbox").fill(text);
    await button(page, "Open").click();
  };
  await page.goto("practice/?lang=en");
  await page.getByRole("link", { name: "Review another app's game" }).click();
  const broken = CORNER_LOST.replace("0 2 0 0/", "\n0 8 0 0/");
  await paste(broken);
  await expect(page.getByRole("alert")).toHaveText(/^Line 4: No move .* on line 2\.$/);
  await expect(page.getByRole("textbox")).toHaveValue(broken);
  // So long that it is read in several slices.
  await paste(`My game\n\n${`${CORNER_LOST.split("\n")[0]}\n`.repeat(200)}${CORNER_LOST}`);
  await expect(page.locator("#move h2")).toHaveText("Move 2 · Corner lost");
  await expect(page.locator("#why")).toContainText("Down pulled the 512 out of its corner.");
  await expect(page.locator("#pair .worse .marked")).toHaveText(["", "512"]);
  await expect(page.locator("#pair .better .marked")).toHaveText(["512"]);

  // It lies where Open was, and a tap there this soon would count as a hasty one.
  await button(page, "Retry this move").press("Enter");
  await expectBoard(page, cells(CORNER_LOST.split("\n")[1].replaceAll(" ", ",")));
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#tried")).toContainText("out of its corner. Try another way.");
  await button(page, "Up").click();
  await expect(page.locator("#tried")).toContainText("Yes, that holds.");
  expect((await board(page))[1]).toEqual([16, 8, 4, 0]);
  await page.keyboard.press("Escape");
  await expect(page.locator("#pair")).toBeVisible();

  await button(page, "Previous move").click();
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator("#because")).toContainText("Best move");
  await page.goBack();
  await expect(page.locator("#move h2")).toContainText("Move 1 ");
  await button(page, "Another game").click();
  await expect(page.getByRole("textbox")).toBeEmpty();
});

test("the analysis board takes taps, text and links, and plays on", async ({ page }) => {
  const text = page.getByRole("textbox", { name: "글로 적은 배치" });
  const load = async (written: string) => {
    await text.fill(written);
    await text.press("Enter");
  };
  await page.goto("analysis/");
  for (const tile of ["2", "빈칸", "2048"]) await button(page.locator("#palette"), tile).click();
  expect((await board(page))[0]).toEqual([2, 0, 2048, 0]);
  await load("2 4 8");
  await expect(page.getByRole("alert")).toContainText("3칸");
  await load(POSITION.replace("512", "<b>"));
  await expect(page.getByRole("alert")).toContainText("‘<b>’");
  await load("２ 4 8 16 | . . 2 4 | - - - - | 0 512 1024 2");
  const best = page.locator("#comparison [data-grade=best] button").first();
  await expect(best).toContainText(
    { left: "왼쪽", right: "오른쪽", up: "위", down: "아래" }[nativeBest(POSITION)]!,
  );

  await page.goto(page.url());
  await expectBoard(page, cells(POSITION));
  await best.click();
  expect(await board(page)).not.toEqual(cells(POSITION));
  await button(page, "되돌리기").click();
  await button(page, "여기서 시작").click();
  await expect(button(page, "힌트")).toBeVisible();
  await expectBoard(page, cells(POSITION));

  await page.goto(`analysis/?position=${DEAD}`);
  await expect(page.locator("#dead")).toHaveText("더 움직일 수 없는 판이에요.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
