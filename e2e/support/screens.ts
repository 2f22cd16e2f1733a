// A walk through every screen and dialog, for checks that apply to them all.
import { type Page, expect } from "@playwright/test";
import { golden, misses, movesOf, secretOf } from "./native";
import { guess, importBackup, open2048, slide, startBaseball } from "./play";

export async function walkThroughScreens(
  page: Page,
  lang: "ko" | "en",
  look: (name: string) => Promise<void>,
) {
  const press = (ko: string, en: string) =>
    page
      .getByRole("button", { name: lang === "ko" ? ko : en, exact: true })
      .last()
      .click();
  const visit = async (name: string, path: string, ready: string) => {
    const [address, fragment] = path.split("#");
    await page.goto(
      `${address}${address.includes("?") ? "&" : "?"}lang=${lang}${fragment ? `#${fragment}` : ""}`,
    );
    await expect(page.locator(ready).first()).toBeVisible();
    await look(name);
  };
  const peek = async (name: string, ko: string, en: string) => {
    await press(ko, en);
    await look(name);
    await page.keyboard.press("Escape");
  };

  await visit("home-new", "./", "#daily");
  await peek("settings", "설정", "Settings");
  await visit("history-empty", "history/", "#nothing");
  await visit("not-found", "404.html", "main a");

  const secret = secretOf("seed=walk");
  await visit("baseball-question", "baseball/?seed=walk&beat=4", "#question");
  await peek("baseball-rules", "규칙 바꾸기", "Change rules");
  await peek("baseball-help", "도움말", "Help");
  await startBaseball(page, `seed=walk&lang=${lang}`);
  await guess(page, ["1234", "5678", misses(secret, "outs")[0], "2591", "1123"]);
  await press("메모", "Notes");
  for (const digit of [3, 4, 4])
    await page
      .locator("#keypad button")
      .nth(digit - 1)
      .click();
  await look("baseball");
  for (let digit = 0; digit < 4; digit++) await page.keyboard.press("Backspace");
  await guess(page, [secret]);
  await look("baseball-result");
  await peek("share", "공유", "Share");
  await look("baseball-ended");
  await visit("baseball-asks-again", "baseball/?seed=walk", "#question");
  await startBaseball(page, `length=5&digits=0-9&seed=walk&lang=${lang}`);
  await guess(page, ["12345", "67890", "1234567"]);
  await look("baseball-long");

  await visit("2048-notice", "2048/?size=99", ".tile");
  await peek("2048-new-game", "새 게임", "New game");
  await peek("2048-help", "도움말", "Help");
  const everyTile = Array.from({ length: 36 }, (_, cell) => (cell < 30 ? 2 ** (cell + 1) : 0));
  await visit("2048-every-tile", `2048/?size=6&position=${everyTile}`, ".tile");
  await open2048(page, `size=3&seed=golden&lang=${lang}`);
  await slide(page, movesOf(golden("1/2048-lost.record")));
  await look("2048-result");
  await page.keyboard.press("Escape");
  await look("2048-ended");

  await importBackup(page, golden("1/everything.backup"));
  await look("backup-imported");
  await visit("backup", "backup/", "#install");
  await visit("home", "./", ".game .row");
  await visit("history", "history/", "#games");
  await peek("history-delete", "모두 삭제", "Delete all");
  await visit("statistics-baseball", "stats/?game=baseball", ".bars");
  await visit("statistics-2048", "stats/?game=2048", ".bars");
  await visit("daily", "daily/", ".calendar");
  await visit("replay-refused", "replay/#1.abc", "#problem");
  for (const game of ["2048", "baseball"]) {
    await visit(
      `replay-${game}-start`,
      `replay/#${golden(`1/${game}-won.link`).split("#")[1]}`,
      "#playback",
    );
    await press("끝으로", "To the end");
    await look(`replay-${game}`);
  }
}
