import { readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { GOLDEN, type Replayed, backup, golden, record } from "../support/native";
import {
  board,
  button,
  cards,
  chooseFile,
  concede,
  expectBoard,
  exportBackup,
  guess,
  guessInput,
  historyRows,
  importBackup,
  mark,
  open2048,
  score,
  slide,
  startBaseball,
  startContest,
} from "../support/play";
import { readTables, writeTables } from "../support/storage";
import { expect, test } from "../support/test";

const EVERYTHING = golden("1/everything.backup");
const WITH_PARTS = golden("2/everything.backup");
/** The first version's, as it is written today. */
const REWRITTEN = EVERYTHING.replace("backup: 1", "backup: 2").replace(
  /settings:.*/,
  "part: animation = fast;",
);

test("a backup carries games, notes and settings to another device, once @every-host", async ({
  page,
  browser,
}) => {
  await open2048(page);
  await slide(page, "LDRU");
  const tiles = await board(page);
  await startBaseball(page, "seed=a");
  await guess(page, ["1234"]);
  await expect(page.locator("#tip")).toBeVisible();
  await mark(page, "숫자: 3, 가능");
  await button(page, "설정").click();
  await page.getByRole("radio", { name: "어둡게" }).check();
  const text = await exportBackup(page);

  const other = await browser.newPage();
  await importBackup(other, text);
  const stored = await readTables(other);
  await importBackup(other, text);
  await expect(other.getByRole("alert")).toHaveText(
    "0판을 가져왔어요. 이미 있던 게임은 2판이에요.",
  );
  expect(await readTables(other)).toEqual(stored);
  await open2048(other);
  expect(await board(other)).toEqual(tiles);
  await other.goto("baseball/?seed=a");
  await expect(button(other, "3, 없음")).toBeVisible();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.close();
});

test("a backup carries all else that is stored, and says that seats are private", async ({
  page,
}) => {
  const { local } = JSON.parse(golden("1/duels-and-tools.storage"));
  const kept = Object.entries(local).filter(([name]) => !name.includes("journal"));
  await page.goto("404.html");
  await page.evaluate((kept) => Object.assign(localStorage, kept), Object.fromEntries(kept));
  const text = await exportBackup(page);
  await expect(page.getByText("다른 사람에게 보내지 마세요")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await importBackup(page, text);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(Object.fromEntries(kept));
});

test("an import keeps what is here, joins tallies, and names parts that it does not know", async ({
  page,
}) => {
  await page.goto("404.html");
  await page.evaluate(() =>
    Object.assign(localStorage, { "sutja.nickname": "own", "sutja.tally.easy": "2 0 1" }),
  );
  const parts = ["nickname = other", "tally.easy = 1%205%201", "journal.x = y", "later = z"];
  await importBackup(page, backup(...parts.map((part) => `part: ${part};`)));
  await expect(page.getByRole("alert")).toContainText("새 버전에서만");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "sutja.nickname": "own",
    "sutja.tally.easy": "2 5 1",
  });
});

test("a backup is copied where the clipboard is given only during the tap", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await importBackup(page, golden("1/baseball-won.record"));
  await page.evaluate(() => {
    const { clipboard } = navigator;
    const write = clipboard.write.bind(clipboard);
    const refuse = () => Promise.reject(new DOMException("late", "NotAllowedError"));
    clipboard.writeText = refuse;
    clipboard.write = (items) => (window.event?.type === "click" ? write(items) : refuse());
  });
  await button(page, "텍스트로 복사").click();
  await expect(page.getByRole("alert")).toContainText("복사했어요");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("7612;");
});

test("where downloads do nothing, a backup is copied and pasted as text", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await importBackup(page, golden("1/baseball-won.record"));
  await button(page, "텍스트로 복사").click();
  const text = await page.getByRole("textbox", { name: "선택해서 복사" }).inputValue();

  const other = await browser.newPage();
  await other.goto("backup/");
  await other.getByRole("textbox").fill(text.replace(/(.{17})/g, "$1 \n\n"));
  await button(other, "가져오기").click();
  await expect(other.getByRole("alert")).toContainText("1판을 가져왔어요");
  await other.close();
});

test("a backup that Notepad saved as UTF-16 reads the same", async ({ page }) => {
  await importBackup(page, Buffer.from(`\ufeff${EVERYTHING.replaceAll("\n", " \r\n")}`, "utf16le"));
  const stored = await readTables(page);
  await importBackup(page, EVERYTHING);
  expect(await readTables(page)).toEqual(stored);
});

test("a bad backup is refused with its line and cause, and changes nothing", async ({
  page,
}, info) => {
  await importBackup(page, golden("1/baseball-won.record"));
  const stored = await readTables(page);
  const good = record("game=baseball&seed=a", "1234");
  for (const [text, message] of [
    [backup(good, good).slice(0, -12), "15번째 줄: 내용이 중간에 잘렸어요"],
    [
      backup(good, record("game=baseball&seed=a", "1234,\n1234")),
      "16번째 줄: 2번째 수가 규칙에 어긋나요",
    ],
    [backup(good).replace("backup: 1", "backup: 9"), "1번째 줄: 새 버전에서 만든 기록(형식 9)"],
    [backup(good, record("game=2048&seed=a&size=<i>9", "")), "‘size’ 항목에 ‘<i>9’"],
    ["", "비어 있어요"],
    ["Dear diary", "아니에요"],
  ]) {
    await chooseFile(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  const huge = info.outputPath("huge.txt");
  writeFileSync(huge, "");
  truncateSync(huge, 5_000_000_000);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("100MB");
  rmSync(huge);
  expect(await readTables(page)).toEqual(stored);
});

test("installing is offered after a warning about separate storage", async ({ page }) => {
  await page.goto("backup/");
  await expect(page.getByText("각자 따로 저장해요")).toBeVisible();
  await expect(button(page, "백업 복사하기")).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => void (window.name = "prompted");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "앱으로 설치").click();
  await expect(button(page, "앱으로 설치")).toHaveCount(0);
  expect(await page.evaluate(() => window.name)).toBe("prompted");
});

test.describe("golden files", () => {
  const names = readdirSync(GOLDEN, { recursive: true, encoding: "utf8" });

  for (const name of names.filter((each) => /\.(record|link)$/.test(each))) {
    test(`${name} replays as it does natively`, async ({ page }) => {
      const expected: Replayed = JSON.parse(golden(name.replace(/\w+$/, "json")));
      await page.goto("replay/?lang=en");
      await chooseFile(page, golden(name));
      await button(page, "To the end").click();
      await expect(page.getByRole("slider")).toHaveValue(String(expected.moves));
      if (expected.game === "2048") {
        await expectBoard(page, expected.board);
        expect(await score(page)).toBe(expected.score);
      } else if (expected.game === "baseball") {
        const shown = await cards(page).evaluateAll((all) =>
          all.reverse().map((card) => {
            const guess = card.querySelector("b")!.textContent!;
            const count = (kind: string) =>
              parseInt(card.querySelector<HTMLElement>(kind)?.dataset.text ?? "0");
            const strikes = card.querySelector(".home-run") ? guess.length : count(".strike");
            return { guess, strikes, balls: count(".ball") };
          }),
        );
        expect(shown).toEqual(expected.guesses);
      }
    });
  }

  for (const [version, text, rewritten] of [
    [1, EVERYTHING, REWRITTEN],
    [2, WITH_PARTS, WITH_PARTS],
  ] as const) {
    test(`the golden backup of version ${version} comes out as it went in`, async ({ page }) => {
      await importBackup(page, text);
      expect(await exportBackup(page)).toBe(rewritten);
    });
  }

  test("the golden browser storage, with its journal, holds the golden backup", async ({
    page,
  }) => {
    const { tables, local } = JSON.parse(golden("1/everything.storage"));
    await writeTables(page, tables);
    await page.evaluate((local) => Object.assign(localStorage, local), local);
    expect(await exportBackup(page)).toBe(REWRITTEN);
    await page.goto("history/");
    await expect(historyRows(page)).toHaveCount(
      EVERYTHING.match(/^(sutja-record|damaged):/gm)!.length,
    );
  });
});

test("a contest comes from a backup, unless it has ended here since", async ({ page }) => {
  await startContest(page);
  await expect(page.locator("#clues")).toBeVisible();
  const midway = await exportBackup(page);
  await page.evaluate(() => localStorage.clear());
  await importBackup(page, midway);
  await expect(page.getByRole("alert")).toContainText("함께 담긴 내용도 가져왔어요");

  await page.goto("computer/");
  await concede(page);
  await button(page, "다시 하기").click();
  await button(page, "새로 시작").click();
  await expect(guessInput(page)).toBeFocused();
  await importBackup(page, midway);
  await expect(page.getByRole("alert")).not.toContainText("함께 담긴");
  await page.goto("computer/");
  await expect(guessInput(page)).toBeVisible();
  await expect(page.locator("#own li")).toHaveCount(0);
});
