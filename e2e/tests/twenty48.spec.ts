import type { Page } from "@playwright/test";
import { golden, movesOf, record, replay } from "../support/native";
import {
  board,
  button,
  expectBoard,
  figure,
  historyRows,
  open2048,
  score,
  slide,
} from "../support/play";
import { expect, test } from "../support/test";

const CENTRE = "size=3&seed=a&position=0,0,0/0,8,0/0,0,0";
const after = (moves: string) => replay(record(`game=2048&${CENTRE}`, moves)).board;

async function undoTo(page: Page, expected: number[][]) {
  await page.keyboard.press("Backspace");
  expect(await board(page)).toEqual(expected);
}

test("letters move by their position, in Hangul mode too", async ({ page }) => {
  await open2048(page, CENTRE);
  const devtools = await page.context().newCDPSession(page);
  const keys = {
    KeyA: "L",
    KeyD: "R",
    KeyW: "U",
    KeyS: "D",
    KeyH: "L",
    KeyL: "R",
    KeyK: "U",
    KeyJ: "D",
  };
  for (const [code, move] of Object.entries(keys)) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ㅁ", code });
    expect(await board(page), code).toEqual(after(move));
    await undoTo(page, after(""));
  }
});

test("keys with a modifier, and stray keys, change nothing", async ({ page }) => {
  await open2048(page, CENTRE);
  await slide(page, "L");
  for (const key of [
    "Control+ArrowDown",
    "Alt+ArrowDown",
    "Meta+s",
    "r",
    "n",
    "Space",
    "Enter",
    "Escape",
  ]) {
    await page.keyboard.press(key);
  }
  expect(await board(page)).toEqual(after("L"));
});

test("a mouse drag is one move however long, and a click is none", async ({ page }) => {
  await open2048(page, CENTRE);
  await page.getByRole("table").click();
  await page.mouse.down();
  await page.mouse.move(5, 400, { steps: 8 });
  await page.mouse.move(5, 20, { steps: 8 });
  await page.mouse.up();
  expect(await board(page)).toEqual(after("L"));
});

test("a tap that follows a quick swipe counts", async ({ page }) => {
  await open2048(page, CENTRE);
  const start = await board(page);
  for (const move of "LURD") {
    await slide(page, move, "touch");
    await expect.poll(() => board(page)).not.toEqual(start);
    await button(page, "되돌리기").tap();
    await expect.poll(() => board(page)).toEqual(start);
  }
});

test("a swipe on the board is never the browser's, and pinch zoom stays", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 250 });
  await open2048(page, CENTRE);
  await slide(page, "U", "touch");
  expect(await board(page)).toEqual(after("U"));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator("#board-area")).toHaveCSS("touch-action", "pinch-zoom");
  await expect(button(page, "왼쪽")).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute(
    "content",
    /scalable|maximum/,
  );
});

test("the direction buttons move, and each move is said", async ({ page }) => {
  await open2048(page, "size=3&seed=a&position=0,0,0/4,4,0/0,0,0");
  await button(page, "오른쪽").press("Enter");
  const tiles = (await board(page)).flat();
  const fresh = tiles.findIndex((value) => value && value !== 8);
  const place = `${Math.floor(fresh / 3) + 1}행 ${(fresh % 3) + 1}열`;
  await expect(page.locator("#heard[aria-live]")).toHaveText(
    `오른쪽. 합친 타일: 8. 새 타일 ${tiles[fresh]}, ${place}.`,
  );
  await expect(button(page, "오른쪽")).toBeFocused();
});

test("a burst of keys in one instant all count, and what is drawn is the state", async ({
  page,
}) => {
  const moves = movesOf(golden("1/2048-won.record")).slice(0, 300);
  const expected = replay(record("game=2048&seed=golden", moves));
  await open2048(page, "seed=golden");
  await page.evaluate((moves) => {
    const codes: Record<string, string> = { L: "KeyA", R: "KeyD", U: "KeyW", D: "KeyS" };
    for (const move of moves)
      document.dispatchEvent(new KeyboardEvent("keydown", { code: codes[move] }));
  }, moves);
  expect(await board(page)).toEqual(expected.board);
  expect(await score(page)).toBe(expected.score);

  await page.evaluate(() => Promise.all(document.getAnimations().map((each) => each.finished)));
  const uppermost = await page.getByRole("cell").evaluateAll((cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const seen = document.elementFromPoint(x + width / 2, y + height / 2)!;
      return Number(seen.getAttribute("data-value") ?? seen.textContent);
    }),
  );
  expect(uppermost).toEqual(expected.board.flat());
});

test("tiles slide from where they were, at the chosen speed", async ({ page }) => {
  const slideLeft = () =>
    page.evaluate(() => {
      document.dispatchEvent(new KeyboardEvent("keydown", { code: "Backspace" }));
      const tile = () =>
        [...document.querySelectorAll("b.tile")].find((each) => each.textContent === "8")!;
      const before = tile().getBoundingClientRect().x;
      document.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
      const [animation] = tile().getAnimations();
      const startsInPlace = Math.abs(tile().getBoundingClientRect().x - before) < 1;
      return { startsInPlace, millis: animation?.effect!.getTiming().duration ?? 0 };
    });
  await open2048(page, CENTRE);
  expect(await slideLeft()).toEqual({ startsInPlace: true, millis: 100 });
  for (const [name, millis] of [
    ["끄기", 0],
    ["빠르게", 50],
    ["느리게", 200],
  ] as const) {
    await button(page, "설정").click();
    await figure(page, "애니메이션").getByRole("radio", { name }).check();
    await button(page, "닫기").click();
    expect((await slideLeft()).millis).toBe(millis);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await slideLeft()).toEqual({ startsInPlace: false, millis: 0 });
});

test("undo goes back to the start, and the same tiles come again", async ({ page }) => {
  const moves = movesOf(golden("1/2048-won.record")).slice(0, 70);
  await open2048(page, "seed=golden");
  const boards = [];
  for (const move of moves) {
    boards.push(await board(page));
    await slide(page, move);
  }
  const last = await board(page);
  for (const earlier of boards.reverse()) await undoTo(page, earlier);
  await expect(button(page, "되돌리기")).toBeDisabled();
  expect(await score(page)).toBe(0);
  await slide(page, moves);
  expect(await board(page)).toEqual(last);
});

test("a new game is asked about, and the abandoned one stays", async ({ page }) => {
  await open2048(page);
  await slide(page, "LDRULDRU");
  const before = await board(page);
  await button(page, "새 게임").click();
  await expect(page.getByRole("dialog")).toContainText("중단되고 기록에 남아요");
  await slide(page, "LD");
  await button(page, "취소").click();
  await expect(button(page, "새 게임")).toBeFocused();
  expect(await board(page)).toEqual(before);

  await button(page, "새 게임").click();
  await button(page, "새로 시작").click();
  expect(await score(page)).toBe(0);
  await page.goto("history/");
  await expect(historyRows(page)).toHaveText([/중단/]);
  await historyRows(page).getByRole("link").first().click();
  await button(page, "이어 하기").click();
  await expect(button(page, "되돌리기")).toBeEnabled();
  await expectBoard(page, before);
});

test("changing the size keeps each size's game", async ({ page }) => {
  await open2048(page);
  await slide(page, "LDRU");
  const before = await board(page);
  for (const [name, side] of [
    ["6×6", 6],
    ["4×4", 4],
  ] as const) {
    await button(page, "새 게임").click();
    await page.getByRole("radio", { name }).check();
    await button(page, "새로 시작").click();
    await expect(page.getByRole("row")).toHaveCount(side);
  }
  await expect(page.getByRole("alert")).toContainText("불러왔어요");
  expect(await board(page)).toEqual(before);
});

test("the best score is kept apart from games with an undo", async ({ page }) => {
  const lost = golden("1/2048-lost.record");
  await open2048(page, "size=3&seed=golden");
  await slide(page, movesOf(lost));
  await button(page, "다시 하기").click();
  await expect(figure(page, "최고")).toHaveText(`최고 ${replay(lost).score}`);
  await slide(page, "LDRU");
  await button(page, "되돌리기").click();
  await expect(figure(page, "최고 (도움)")).toHaveText(`최고 (도움) ${await score(page)}`);
});

test("holding Backspace takes back one move", async ({ page }) => {
  await open2048(page, CENTRE);
  await slide(page, "LUR");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Backspace");
  expect(await board(page)).toEqual(after("LU"));
});

test("resuming an abandoned game asks before it abandons another", async ({ page }) => {
  await open2048(page);
  await slide(page, "LDRU");
  const first = await board(page);
  await button(page, "새 게임").click();
  await button(page, "새로 시작").click();
  await slide(page, "LDRU");
  await page.goto("history/");
  await historyRows(page).getByRole("link", { name: "중단" }).click();
  await button(page, "이어 하기").click();
  await page.getByRole("dialog").getByRole("button", { name: "이어 하기" }).click();
  await expect(button(page, "되돌리기")).toBeEnabled();
  await expectBoard(page, first);
});
