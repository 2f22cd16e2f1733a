import type { Page } from "@playwright/test";
import { chooseSecret, sideOf } from "../support/duel";
import { golden } from "../support/native";
import { button, guess, guessInput, historyRows, importBackup, mark } from "../support/play";
import { expect, test } from "../support/test";

async function uncover(page: Page, name: string) {
  await expect(page.getByRole("heading", { name: `${name}에게 넘겨 주세요` })).toBeVisible();
  await button(page, "받았어요").click();
}

async function takeTurn(page: Page, name: string, digits: string) {
  await uncover(page, name);
  await expect(guessInput(page)).toBeFocused();
  await guess(page, [digits]);
}

test("two hide their secrets and pass one device, with no network @every-host", async ({
  page,
  context,
}) => {
  await page.goto("together/");
  await page.getByRole("link", { name: /한 기기로 둘이/ }).click();
  await page.getByRole("textbox", { name: "1번 선수" }).fill("<i>민아");
  await context.setOffline(true);
  await button(page, "시작").click();
  await uncover(page, "<i>민아");
  await chooseSecret(page, "1123", "숨기고 넘기기");
  await expect(page.getByRole("alert")).toContainText("중복된 숫자");
  await chooseSecret(page, "1234", "숨기고 넘기기");
  await uncover(page, "2번 선수");
  await expect(page.getByRole("textbox")).toHaveValue("");
  await chooseSecret(page, "9876", "숨기고 넘기기");

  await takeTurn(page, "<i>민아", "9867");
  await expect(sideOf(page, "<i>민아")).toHaveText(["1 9867 2S2B"]);
  await mark(page, "숫자: 1, 가능");
  await button(page, "넘기기").click();
  await expect(page.locator("main")).not.toContainText(/\d{4}/);
  await takeTurn(page, "2번 선수", "5678");
  await expect(page.locator("#sides")).not.toContainText(/1234|9876/);
  await expect(page.locator("#notes .out")).toHaveCount(0);

  await context.setOffline(false);
  await page.reload();
  await uncover(page, "<i>민아");
  await expect(button(page, "1, 없음")).toBeVisible();
  await guess(page, ["9876"]);
  await button(page, "넘기기").click();
  await takeTurn(page, "2번 선수", "1243");
  await expect(page.getByRole("dialog")).toContainText(/<i>민아 승리.*성공.*9876.*못 맞힘.*1234/);
  await button(page.getByRole("dialog"), "재대결").click();
  await expect(page.getByRole("heading", { name: "2번 선수에게 넘겨 주세요" })).toBeVisible();
  await page.goto("history/");
  await expect(historyRows(page)).toHaveText([/승리 \(vs 2번 선수\)/]);
});

test("a backup brings a game for two back, and a damaged one is kept", async ({ page }) => {
  await importBackup(page, golden("2/together.backup"));
  await page.goto("pair/");
  await uncover(page, "민지");
  await expect(sideOf(page, "준")).toHaveCount(2);
  await expect(page.locator(".series")).toHaveText("전적 0:2");

  await page.evaluate(() => localStorage.setItem("sutja.pair", "?first-name=x"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("손상");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("sutja.pair"))).toBeNull();
  await page.goto("history/");
  await expect(page.getByText("손상된 게임")).toBeVisible();
});
