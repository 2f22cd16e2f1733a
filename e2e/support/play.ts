// Playing through the roles and names that players and screen readers use.
import { readFileSync } from "node:fs";
import { type Locator, type Page, expect } from "@playwright/test";

type Hand = "keyboard" | "touch";

export const button = (page: Page | Locator, name: string) =>
  page.getByRole("button", { name, exact: true });
export const guessInput = (page: Page) =>
  page.getByRole("textbox", { name: /숫자 입력|Your guess/ });
export const cards = (page: Page) =>
  page.getByRole("list", { name: /시도 기록|Guesses/ }).getByRole("listitem");
export const figure = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
export const historyRows = (page: Page) =>
  page.getByRole("list", { name: "지난 게임" }).getByRole("listitem");

export async function startBaseball(page: Page, query = "", site = "") {
  await page.goto(`${site}baseball/?${query}`);
  await page.getByRole("button", { name: /^(예|Yes)$/ }).click();
  await expect(guessInput(page)).toBeFocused();
}

export async function guess(page: Page, guesses: string[], hand: Hand = "keyboard") {
  for (const digits of guesses) {
    if (hand === "keyboard") {
      await page.keyboard.type(digits);
      await page.keyboard.press("Enter");
    } else {
      for (const digit of digits) await button(page, digit).tap();
      await button(page, "던지기").tap();
    }
  }
}

/** Begins a contest with the computer, and makes the first guess. */
export async function startContest(page: Page) {
  await page.goto("computer/");
  await button(page, "정했어요, 시작").click();
  await expect(guessInput(page)).toBeFocused();
  await guess(page, ["1234"]);
}

/** Tells the computer that its guess was right. */
export async function concede(page: Page) {
  await button(page, "홈런").click();
  await button(page, "알려 주기").click();
}

/** Taps a cell of the notes, such as `숫자: 3, 가능`, after unfolding them if need be. */
export async function mark(page: Page, ...cells: string[]) {
  const fold = button(page, "메모");
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  for (const cell of cells) await button(page, cell).click();
}

export async function open2048(page: Page, query = "", site = "") {
  await page.goto(`${site}2048/?${query}`);
  await tilesShown(page);
}

export async function tilesShown(page: Page) {
  await expect(page.getByRole("cell", { name: /\d/ }).first()).toBeVisible();
}

export function board(page: Page): Promise<number[][]> {
  return page
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => Number(cell.textContent))),
    );
}

export async function expectBoard(page: Page, expected: number[][]) {
  await expect.poll(() => board(page)).toEqual(expected);
}

export async function score(page: Page): Promise<number> {
  const text = await page.getByRole("group", { name: /^(점수|Score)$/ }).textContent();
  return Number(text!.replace(/\D/g, ""));
}

const WAYS: Record<string, { key: string; x: number; y: number }> = {
  L: { key: "ArrowLeft", x: -1, y: 0 },
  R: { key: "ArrowRight", x: 1, y: 0 },
  U: { key: "ArrowUp", x: 0, y: -1 },
  D: { key: "ArrowDown", x: 0, y: 1 },
};

/** Plays moves written as in a record, without waiting for any animation. */
export async function slide(page: Page, moves: string, hand: Hand = "keyboard") {
  if (hand === "keyboard") {
    for (const move of moves) await page.keyboard.press(WAYS[move].key);
    return;
  }
  const box = (await page.getByRole("table").boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const devtools = await page.context().newCDPSession(page);
  const touch = (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { x: number; y: number }[]
  ) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const move of moves) {
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x + 80 * WAYS[move].x, y: y + 80 * WAYS[move].y });
    await touch("touchEnd");
  }
  await devtools.detach();
}

/** Finishes a line of practice in 2048, by its hints. */
export async function playOut(page: Page) {
  while (!(await page.locator("#upshot").count())) {
    await page.keyboard.press("F4");
    const hinted = await page.locator("#directions .primary").textContent();
    await slide(page, "LRUD"["←→↑↓".indexOf(hinted![0])]);
  }
}

export async function chooseFile(page: Page, content: string | Buffer) {
  const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function importBackup(page: Page, content: string | Buffer) {
  await page.goto("backup/?lang=ko");
  await chooseFile(page, content);
  await expect(page.getByRole("alert")).toContainText("가져왔어요", { timeout: 300_000 });
}

/** The text of the file that pressing the button `name` downloads. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

export async function exportBackup(page: Page): Promise<string> {
  await page.goto("backup/?lang=ko");
  return download(page, "파일로 저장");
}
