// What just happened is said and in view, and the player keeps their place.
import { SMALL_PHONE } from "../support/browser";
import { backup, golden, movesOf, record, secretOf } from "../support/native";
import {
  board,
  button,
  chooseFile,
  guess,
  guessInput,
  historyRows,
  importBackup,
  open2048,
  score,
  startBaseball,
} from "../support/play";
import { expect, test } from "../support/test";

const games = (count: number) =>
  backup(...Array.from({ length: count }, () => record("game=baseball&seed=a", "1234")));

test("an import's outcome comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await page.goto("backup/");
  await expect(button(page, "가져오기")).not.toBeInViewport();
  for (const text of ["Dear diary", games(1)]) {
    await page.evaluate(() => scrollTo(0, 0));
    await chooseFile(page, text);
    await expect(page.getByRole("alert")).toBeInViewport();
  }
});

test("under six rows in the calculator, a fault or the answer comes into view", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  const rows = ["1234=2S", "1235=2S", "1236=2S", "1237=2S", "1238=2S1B"]
    .map((row, index) => `g${index + 1}=${row.replace("=", `&r${index + 1}=`)}`)
    .join("&");
  for (const [clue, news] of [
    ["OUT", "#contradicted"],
    ["4S", "#solved"],
  ]) {
    await page.goto(`calculator/?${rows}&g6=1289`);
    await page.getByRole("textbox", { name: "6번 결과", exact: true }).fill(clue);
    await page.keyboard.press("Tab");
    await expect(page.locator(news)).toBeInViewport({ ratio: 0.9 });
  }

  // But never while that would take away the field that is being typed in.
  await page.goto(`calculator/?${rows}&g6=1289&r6=2S1B`);
  const first = page.getByRole("textbox", { name: "1번 결과", exact: true });
  await first.fill("OUT");
  await expect(page.locator("#contradicted")).toBeVisible();
  await expect(first).toBeInViewport({ ratio: 1 });
});

test("an import lets the page draw while it stores", async ({ page }) => {
  await page.goto("backup/");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let inOneGo = 0;
    new MutationObserver(() => (inOneGo = 0)).observe(document, {
      subtree: true,
      characterData: true,
    });
    IDBObjectStore.prototype.put = function (...pair) {
      window.name = String(Math.max(Number(window.name), ++inOneGo));
      return put.apply(this, pair);
    };
  });
  await chooseFile(page, games(1000));
  await expect(page.getByRole("alert")).toContainText("1,000판", { timeout: 120_000 });
  expect(Number(await page.evaluate(() => window.name))).toBeLessThan(300);
});

test("closing a dialog leaves the focus on the page", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await button(page, "설정").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "설정")).toBeFocused();
  await guessInput(page).focus();
  await guess(page, [secretOf("seed=a")]);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "새 게임")).toBeFocused();
});

test("a dialog opens again in the very frame in which it was dismissed", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await button(page, "설정").click();
  await page.getByRole("dialog").evaluate(async (dialog: HTMLDialogElement) => {
    const closed = new Promise((done) => dialog.addEventListener("close", done));
    dialog.requestClose();
    document.getElementById("open-settings")!.click();
    await closed;
  });
  await expect(page.getByRole("dialog", { name: "설정" })).toBeVisible();
});

test("Back from a replay finds the row in the history", async ({ page }) => {
  await importBackup(page, games(60));
  await page.goto("history/");
  await button(page, "더 보기").click();
  const row = historyRows(page).nth(50).getByRole("link").first();
  await row.click();
  await expect(button(page, "처음으로")).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport();
  await expect(row).toBeFocused();
});

test("Back finds the move in a review and in a replay", async ({ page }) => {
  await importBackup(
    page,
    record("game=2048&seed=golden", movesOf(golden("1/2048-won.record")).slice(0, 30)),
  );
  await page.goto("history/");
  await historyRows(page).getByRole("link").first().click();
  await page.getByRole("slider").fill("12");
  await page.getByRole("link", { name: "복기" }).click();
  await page.locator("#graph").getByRole("slider").fill("7");
  await page.locator("#further a").click();
  await expect(page).toHaveURL(/analysis/);
  for (const move of ["7", "12"]) {
    await page.goBack();
    await expect(page.getByRole("slider")).toHaveValue(move);
  }
});

test("Calendar after 2048 opens 2048's, and Back finds its month", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-05T03:00:00Z");
  await importBackup(page, golden("1/2048-daily.record"));
  await open2048(page, "day=2026-01-01");
  await button(page, "결과 보기").click();
  await page.getByRole("link", { name: "달력" }).click();
  await expect(page.getByRole("radio", { name: "2048" })).toBeChecked();
  await button(page, "이전 달").click();
  await page.getByRole("link", { name: "2월 28일" }).click();
  await expect(page).toHaveURL(/day=2026-02-28/);
  await page.goBack();
  await expect(page.getByRole("link", { name: "2월 28일" })).toBeFocused();
});

test("home offers a contest that is under way", async ({ page, context }) => {
  const home = await context.newPage();
  const offer = home.getByRole("link", { name: "컴퓨터와 대결 이어 하기" });
  await page.goto("computer/");
  await button(page, "정했어요, 시작").click();
  await home.goto("./");
  await expect(home.getByText("다음 문제까지")).toBeVisible();
  await expect(offer).toHaveCount(0);
  await guess(page, ["1234"]);
  await home.reload();
  await expect(offer).toBeVisible();
});

test("autoplay waits behind a dialog", async ({ page }) => {
  await page.clock.install();
  await open2048(page, "seed=golden");
  await button(page, "자동").click();
  await button(page, "시작").click();
  await expect.poll(() => score(page)).toBeGreaterThan(0);
  await button(page, "도움말").click();
  const tiles = () => page.locator("#board").textContent();
  const before = await tiles();
  for (let pause = 0; pause < 5; pause++) await page.clock.runFor(1000);
  expect(await tiles()).toBe(before);
  await page.keyboard.press("Escape");
  const resumed = await board(page);
  await expect.poll(() => board(page)).not.toEqual(resumed);
});

test.describe("inside KakaoTalk", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) Mobile/15E148 KAKAOTALK 10.4.5" });

  test("every page offers a way out and a backup, until that is dismissed", async ({ page }) => {
    for (const path of ["./", "duel/", "2048/?seed=a&beat=4"]) {
      await page.goto(path);
      const wayOut = await page
        .getByRole("link", { name: "다른 브라우저로 열기" })
        .getAttribute("href");
      expect(wayOut).toMatch(/^kakaotalk:\/\/web\/openExternal\?url=/);
      expect(new URL(wayOut!).searchParams.get("url")).toBe(page.url());
    }
    await page.getByRole("link", { name: "백업으로 옮기기" }).click();
    await expect(button(page, "텍스트로 복사")).toBeVisible();
    await button(page, "알림 닫기").click();
    await open2048(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
