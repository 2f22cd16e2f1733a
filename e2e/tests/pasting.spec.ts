import type { Locator, Page } from "@playwright/test";
import { baseballHint, golden } from "../support/native";
import { button, expectBoard, importBackup } from "../support/play";
import { expect, test } from "../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function paste(into: Locator, text: string) {
  await into.focus();
  await into.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await into.press("ControlOrMeta+v");
}

test("a board is pasted as a sheet, a table or an array holds it", async ({ page }) => {
  for (const text of [
    "2\t4\t8\t16\r\n\t\t2\t4\r\n\t\t\t\r\n\t\t\t2\r\n",
    "| 2 | 4 | 8 | 16 |\n|---|---|---|---|\n| | | 2 | 4 |\n| | | | |\n| | | | 2 |",
    "[[2.0,4,8,16],\n[null,None,２,4],\n[0,0,0,0],\n[0,0,0,2.]]",
  ]) {
    await page.goto("analysis/");
    await paste(field(page, "글로 적은 배치"), text);
    await button(page, "분석하기").click();
    await expectBoard(page, [
      [2, 4, 8, 16],
      [0, 0, 2, 4],
      [0, 0, 0, 0],
      [0, 0, 0, 2],
    ]);
  }
  await button(page, "배치 고치기").click();
  await field(page, "글로 적은 배치").fill("2,4,8,16\n,2,4\n,,,\n,,,2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("2번째 줄이 3칸");
});

test("pasted rows fill the calculator's rows", async ({ page }) => {
  await page.goto("calculator/");
  const decomposed = "1스트라이크 1볼".normalize("NFD");
  await paste(field(page, "1번 줄의 수"), `1. 1234 ${decomposed}\n2. 1567 S:0 B:2\n`);
  // As a phone's keyboard pastes.
  await field(page, "3번 결과").focus();
  await page.keyboard.insertText("1289\t1S 0B 3O\n9876");
  const { candidates } = baseballHint(["1234=1S1B", "1567=2B", "1289=1S"]);
  await expect(page.locator("#secrets li")).toHaveCount(candidates);
  await expect(field(page, "1번 결과")).toHaveValue("1S1B");
  await expect(page.locator("#row-4")).toContainText("결과를 적어야");

  await paste(field(page, "4번 결과"), "1 bull and 2 cows");
  await expect(field(page, "4번 줄의 수")).toHaveValue("9876");
  await expect(button(page, "1S2B, 1스트라이크 2볼")).toHaveAttribute("aria-pressed", "true");
  await paste(field(page, "5번 결과"), "123 1S");
  await expect(page.locator("#row-5")).toContainText("자릿수는 맨 위의 ‘4자리 · 1–9’");
});

test("the calculator's pad holds still under a result", async ({ page }) => {
  await page.goto("calculator/");
  await field(page, "1번 줄의 수").fill("1234");
  const pad = page.locator("#clues");
  const before = await pad.boundingBox();
  await button(pad, "1S1B, 1스트라이크 1볼").tap();
  await expect(field(page, "2번 결과")).toBeVisible();
  expect(await pad.boundingBox()).toEqual(before);
});

test("a file is read in either order of UTF-16, marked or not", async ({ page }) => {
  const backup = golden("1/everything.backup");
  await importBackup(page, Buffer.from(`\ufeff${backup}`, "utf16le").swap16());
  await importBackup(page, Buffer.from(backup, "utf16le"));
});
