// What must be the same on every screen: the way back, Help, and the keys.
import type { Page } from "@playwright/test";
import { PLACES } from "../monkey/monkey";
import { DESKTOP } from "../support/browser";
import { duelByApi, turn } from "../support/duel";
import { golden, movesOf, record, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  chooseFile,
  figure,
  guess,
  guessInput,
  historyRows,
  importBackup,
  open2048,
  slide,
  startBaseball,
  startContest,
} from "../support/play";
import { roomByApi } from "../support/room";
import { expect, test } from "../support/test";

test.use({ viewport: DESKTOP, hasTouch: false, serviceWorkers: "block" });

const back = (page: Page) => page.getByRole("link", { name: "뒤로" });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function open(page: Page, place: string) {
  await page.goto(place);
  await expect(button(page, "설정")).toBeVisible();
}

test("every page leads back, and F1 explains each that is played", async ({ page }) => {
  const notPlayed = /^(practice\/worksheet|room|replay|review)\//;
  for (const place of PLACES) {
    await open(page, place);
    await expect(page.locator("#top a").first(), place).toBeVisible();
    if (notPlayed.test(place) || (await page.locator("#tabs").count())) continue;
    await page.keyboard.press("F1");
    const keys = page.getByRole("dialog", { name: "도움말" }).locator("#shortcuts");
    await expect(keys, place).toContainText("F1");
    if (place.includes("day=")) await expect(keys, place).not.toContainText("F4");
  }
});

test("a replay, a review and the analysis board return to whatever led there @every-host", async ({
  page,
  site,
}) => {
  const moves = movesOf(golden("1/2048-won.record")).slice(0, 30);
  await importBackup(page, record("game=2048&seed=golden", moves));
  await page.goto("history/");
  await historyRows(page).getByRole("link").first().click();
  await page.getByRole("link", { name: "복기" }).press("Enter");
  await page.getByRole("link", { name: "분석판에서 보기" }).press("Enter");
  await expect(page.locator("#comparison")).toBeVisible();
  for (const landmark of ["#graph", "#playback", "#games"]) {
    await back(page).press("Enter");
    await expect(page.locator(landmark)).toBeVisible();
  }

  await open(page, `replay/#${golden("1/2048-won.link").split("#")[1]}`);
  await back(page).press("Enter");
  await expect(page).toHaveURL(site);
});

test("Back leads to the tab in a browser tab that began on the page", async ({ page, context }) => {
  await open(page, "practice/");
  const link = page.getByRole("link", { name: /^분석판/ });
  const [other] = await Promise.all([
    context.waitForEvent("page"),
    link.click({ button: "middle" }),
  ]);
  await expect(button(other, "설정")).toBeVisible();
  await open(other, "2048/");
  await other.goBack();
  await expect(button(other, "설정")).toBeVisible();
  await back(other).click();
  await expect(other).toHaveURL(/practice\/$/);
});

test("a replay offers a review only where there is one, and Space plays it", async ({ page }) => {
  await open(page, "replay/");
  await chooseFile(page, golden("1/2048-lost.record"));
  await expect(page.locator("#playback")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "멈춤")).toBeVisible();
  await expect(page.getByRole("link", { name: "복기" })).toHaveCount(0);
});

test("F2 and Enter start the next game, but drop none that is under way", async ({ page }) => {
  const slip = async () => {
    await page.keyboard.press("F2");
    await expect(page.getByRole("dialog")).toBeVisible();
    await guess(page, ["34"]);
    await expect(page.getByRole("dialog", { name: "새 게임" })).toBeVisible();
  };
  await startContest(page);
  await expect(page.locator("#clues")).toBeVisible();
  await slip();
  await startBaseball(page, "seed=b");
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
  await slip();

  await open2048(page);
  await page.keyboard.press("F2");
  await page.getByRole("radio", { name: "5×5" }).press("Space");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("cell")).toHaveCount(25);

  await startBaseball(page, "seed=a");
  await guess(page, [secretOf("seed=a")]);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(cards(page)).toHaveCount(1);
  await page.keyboard.press("F2");
  await expect(cards(page)).toHaveCount(0);
});

test("a button that goes hands the focus on", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await button(page, "안내 끄기").press("Enter");
  await expect(guessInput(page)).toBeFocused();
});

test("every way into a game needs no Tab", async ({ page, site }) => {
  await open(page, "computer/");
  await page.keyboard.press("Enter");
  await expect(guessInput(page)).toBeFocused();

  await open(page, (await duelByApi(site, [""])).path);
  await guess(page, ["9876"]);
  await expect(turn(page)).toContainText("상대 차례");

  const { code } = await roomByApi(site, { game: "baseball" });
  await open(page, "room/");
  await guess(page, [code]);
  await expect(page.locator("#me")).toBeVisible();

  await open(page, "room/new/");
  await page.keyboard.press("Enter");
  await expect(page.locator("#code")).toBeVisible();

  await open(page, "pair/");
  await page.keyboard.press("Enter");
  for (const secret of ["1234", "9876"]) {
    await page.keyboard.press("Enter");
    await guess(page, [secret]);
  }
  await page.keyboard.press("Enter");
  await expect(guessInput(page)).toBeFocused();
});

test("the calculator and the analysis board are filled in by keys", async ({ page }) => {
  await open(page, "calculator/");
  await page.keyboard.type("12341s1b\n\n15672b\n25");
  await expect(field(page, "3번 줄의 수")).toHaveValue("25");
  await expect(page).toHaveURL(/g1=1234&r1=1s1b&g2=1567&r2=2b/);

  await open(page, "analysis/");
  await slide(page, "RDDU");
  await expect(page.locator("#selected")).toHaveText("2행 2열: 빈칸");
  await button(page, "8").press("Enter");
  expect((await board(page))[1]).toEqual([0, 8, 0, 0]);
});

test("the calendar opens on the streak that home shows", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-05T03:00:00Z");
  await open2048(page, "day=today");
  while (!(await page.getByRole("dialog").count())) await slide(page, "LDRU".repeat(5));
  await page.goto("./");
  await expect(page.locator("#streak")).toHaveText("1일 연속");
  await page.getByRole("link", { name: "달력" }).click();
  await expect(figure(page, "연속 기록")).toContainText("1일");
});
