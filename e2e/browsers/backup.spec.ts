import { join } from "node:path";
import { By, Key } from "selenium-webdriver";
import { GOLDEN } from "../support/native";
import type { Tab } from "./tab";
import { expect, test } from "./test";

async function importGames(tab: Tab) {
  await tab.open("backup/");
  await tab.see("#file");
  const file = await tab.driver.findElement(By.css("input[type=file]"));
  await file.sendKeys(join(GOLDEN, "1/everything.backup"));
  await tab.see("#outcome", "가져왔어요");
  return /(\d+)판을/.exec((await tab.texts("#outcome"))[0]!)![1];
}

test("a backup is imported, and its games are in the history", async ({ tab }) => {
  const added = await importGames(tab);
  await tab.open("history/");
  await expect.poll(() => tab.texts("#games li")).toHaveLength(Number(added));
});

test("a backup that is copied as text can be pasted back", async ({ tab }) => {
  const added = await importGames(tab);
  await tab.press("텍스트로 복사");
  await tab.see("#copied");
  await tab.driver.findElement(By.id("pasted")).click();
  await tab.driver.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform();
  await expect
    .poll(() => tab.run(() => document.querySelector<HTMLTextAreaElement>("#pasted")!.value))
    .toContain("sutja-backup");
  await tab.press("가져오기");
  await tab.see("#outcome", `이미 있던 게임은 ${added}판`);
});
