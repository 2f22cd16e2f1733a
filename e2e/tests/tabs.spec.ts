import { golden, movesOf, record, replay, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  expectBoard,
  guess,
  guessInput,
  historyRows,
  open2048,
  slide,
  startBaseball,
} from "../support/play";
import { saved, stallDatabase } from "../support/storage";
import { expect, test } from "../support/test";

const CENTRE = "size=5&seed=a&position=0,0,0,0,0/0,0,0,0,0/0,0,8,0,0/0,0,0,0,0/0,0,0,0,0";

test("two tabs move in turn @every-host", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  const moves = movesOf(golden("1/2048-won.record")).slice(0, 12);
  for (const tab of tabs) await open2048(tab, "seed=golden");
  for (const [index, move] of [...moves].entries()) {
    await slide(tabs[index % 2], move);
    const expected = replay(record("game=2048&seed=golden", moves.slice(0, index + 1))).board;
    for (const tab of tabs) await expectBoard(tab, expected);
  }
});

test("two tabs opened at once on no game end up with the same one", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([open2048(page), open2048(other)]);
  await expect(async () => expect(await board(page)).toEqual(await board(other))).toPass();
});

test("when two tabs race, the first move stands and the other follows", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open2048(page, CENTRE);
  await saved(page);
  await open2048(other, CENTRE);
  const release = await stallDatabase(page);
  await slide(page, "L");
  await slide(other, "RU");
  expect(await board(other)).not.toEqual(await board(page));
  await release();

  const expected = replay(record(`game=2048&${CENTRE}`, "L")).board;
  for (const tab of [page, other]) await expectBoard(tab, expected);
  await slide(other, "D");
  await expectBoard(page, replay(record(`game=2048&${CENTRE}`, "LD")).board);
});

test("two tabs hammering at once agree in the end, on a sound save", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open2048(tab, "size=6");
  await Promise.all([slide(page, "LDRU".repeat(25)), slide(other, "RULD".repeat(25))]);
  await saved(page);
  await expect(async () => expect(await board(page)).toEqual(await board(other))).toPass();
  await page.reload();
  await expectBoard(page, await board(other));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a baseball tab follows from the question to the end", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("baseball/?seed=a");
  await expect(button(other, "예")).toBeVisible();
  await startBaseball(page, "seed=a");
  await guess(page, ["1234"]);
  await expect(cards(other)).toHaveCount(1);
  await guessInput(other).fill(secretOf("seed=a"));
  await other.keyboard.press("Enter");
  await expect(cards(page).first()).toContainText("홈런!");
});

test("the history follows a game, and a deleted game does not come back", async ({
  page,
  context,
}) => {
  const history = await context.newPage();
  await history.goto("history/");
  await open2048(page);
  await slide(page, "LDRULDRU");
  await expect(historyRows(history)).toHaveCount(1);
  await saved(page);
  await button(history, "삭제").click();
  await history.getByRole("dialog").getByRole("button", { name: "삭제" }).click();
  await expect(button(page, "되돌리기")).toBeDisabled();
  await expect(history.getByText("아직 기록이 없어요")).toBeVisible();
});
