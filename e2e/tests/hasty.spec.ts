// A second tap, or a key still held, must not press what has only just appeared.
import type { Locator, Page } from "@playwright/test";
import { backup, golden, movesOf, record, replay } from "../support/native";
import {
  board,
  button,
  expectBoard,
  guessInput,
  historyRows,
  importBackup,
  open2048,
  slide,
  startBaseball,
  startContest,
} from "../support/play";
import { expect, test } from "../support/test";

const LOST = golden("1/2048-lost.record");

test.beforeEach(({ context }) => context.clock.install());

/** Taps twice with the clock stopped, so that no slow machine can part the taps. */
async function expectSecondTapIgnored(
  page: Page,
  control: Locator,
  outcome: Locator,
  area = "body",
) {
  await control.tap({ trial: true });
  const box = (await control.boundingBox())!;
  const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const screen = async () => [page.url(), await page.locator(area).ariaSnapshot()];
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await tap();
  await expect(outcome).toBeVisible();
  await page.evaluate(() => {
    const ending = document
      .getAnimations()
      .filter((each) => each.effect!.getTiming().iterations !== Infinity);
    return Promise.allSettled(ending.map((each) => each.finished));
  });
  const afterFirst = await screen();
  await tap();
  await page.clock.runFor(400);
  expect(await screen()).toEqual(afterFirst);
  await page.clock.resume();
}

async function withExtras(page: Page) {
  await button(page, "도움말").click();
  await button(page, "닫기").click();
}

test("a double tap on New game confirms nothing, and a later tap does", async ({ page }) => {
  await open2048(page, "seed=golden");
  await withExtras(page);
  await slide(page, "LDRU");
  await expectSecondTapIgnored(page, button(page, "새 게임"), page.getByRole("dialog"));
  await button(page, "새로 시작").tap();
  await expect(button(page, "되돌리기")).toBeDisabled();
});

test("a thumb that is still tapping when the game ends presses nothing", async ({ page }) => {
  const moves = movesOf(LOST);
  await open2048(page, "size=3&seed=golden");
  await withExtras(page);
  await slide(page, moves.slice(0, -1));
  const last = { L: "왼쪽", R: "오른쪽", U: "위", D: "아래" }[moves.at(-1)!]!;
  await expectSecondTapIgnored(page, button(page, last), page.getByRole("dialog"), "#next-steps");
});

test("a double tap on Take over opens nothing", async ({ page }) => {
  await open2048(page, "seed=golden");
  await button(page, "자동").click();
  await page.getByRole("radio", { name: "느리게" }).check();
  await button(page, "시작").click();
  await expect(page.getByRole("group", { name: "점수" })).not.toHaveText("점수 0");
  await expectSecondTapIgnored(page, button(page, "이어받기"), button(page, "새 게임"));
});

test("a double tap that deletes a game does not open the row beneath", async ({ page }) => {
  const games = Array.from({ length: 20 }, () => record("game=baseball&seed=a", "1234"));
  await importBackup(page, backup(...games));
  await page.goto("history/");
  await button(historyRows(page).first(), "삭제").tap();
  const confirm = button(page.getByRole("dialog"), "삭제");
  await expectSecondTapIgnored(page, confirm, page.getByText("모두 19판"));
});

test("a double tap removes one row of the calculator, and one notice", async ({ page }) => {
  await page.goto("calculator/?g1=1234&r1=1S1B&g2=1567&r2=2B&g3=2589&r3=1B");
  await expect(page.locator("#best-guess")).toBeVisible();
  const afterOne = page.locator("#row-1 [value='1567']");
  await expectSecondTapIgnored(page, page.locator("#row-1 button"), afterOne, "#sheet");

  await open2048(page, "size=99&beat=x&day=zz");
  const lastOfTwo = page.locator("#notice-1:last-child");
  await expectSecondTapIgnored(page, button(page, "알림 닫기").first(), lastOfTwo);
});

test("a double tap on a link presses nothing on the next page", async ({ page }) => {
  await page.goto("baseball/");
  const yes = (await button(page, "예").boundingBox())!;
  await page.goto("404.html");
  const link = page.locator("main a").first();
  await link.evaluate((link: HTMLAnchorElement, { x, y, width, height }) => {
    link.href = "baseball/";
    const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    Object.assign(link.style, { position: "fixed", ...box });
  }, yes);
  await expectSecondTapIgnored(page, link, button(page, "예"));
});

test("quick taps on controls that stay where they are all count", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const digit of "1122") await button(page, digit).tap();
  await expect(guessInput(page)).toHaveValue("1122");
});

test("quick taps on the analysis board's directions all count", async ({ page }) => {
  await page.goto("analysis/?position=0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,1024");
  await expect(page.locator("#comparison .grade")).toHaveCount(4);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const name of ["왼쪽", "오른쪽", "왼쪽"]) {
    const before = await board(page);
    const direction = page.locator("#comparison button", { hasText: name });
    await expect(direction.locator(".grade")).toBeVisible();
    const { x, y } = (await direction.boundingBox())!;
    await page.touchscreen.tap(x + 10, y + 10);
    await expect.poll(() => board(page)).not.toEqual(before);
  }
});

test("Space does not press a button again that was only clicked", async ({ page }) => {
  await open2048(page, "seed=golden");
  await slide(page, "LDRU");
  await button(page, "되돌리기").click();
  const once = await board(page);
  await page.keyboard.press("Space");
  expect(await board(page)).toEqual(once);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  expect(await board(page)).not.toEqual(once);
});

test("a held Enter presses once", async ({ page }) => {
  await open2048(page, "seed=golden");
  await slide(page, "LDRU");
  await button(page, "되돌리기").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expectBoard(page, replay(record("game=2048&seed=golden", "LDR")).board);
});

test("a home run given by mistake can be taken back, with its loss", async ({ page }) => {
  await startContest(page);
  const answer = page.getByRole("textbox", { name: "결과 입력" });
  await answer.fill("홈런");
  await answer.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  const history = await page.context().newPage();
  await history.goto("history/");
  await expect(historyRows(history)).toHaveCount(1);

  await button(page, "마지막 결과를 잘못 알려 줬어요").click();
  await answer.fill("1S");
  await answer.press("Enter");
  await expect(history.getByText(/(패배|무승부) \(vs/)).toHaveCount(0);
  expect(await page.evaluate("localStorage['sutja.tally.normal']")).toMatch(/ 0 0$/);
});
