import {
  MOVES,
  boardAfter,
  golden,
  misses,
  movesOf,
  record,
  replay,
  secretOf,
} from "../support/native";
import {
  board,
  button,
  cards,
  download,
  expectBoard,
  exportBackup,
  guess,
  historyRows,
  importBackup,
  open2048,
  slide,
  startBaseball,
  tilesShown,
} from "../support/play";
import { type Tables, readTables, saved, stallDatabase, writeTables } from "../support/storage";
import { expect, test } from "../support/test";

test("2048 survives a reload after every move, to its final board @every-host", async ({
  page,
}) => {
  const lost = golden("1/2048-lost.record");
  await open2048(page, "size=3&seed=golden");
  for (const move of movesOf(lost)) {
    await slide(page, move);
    await page.reload();
    await tilesShown(page);
  }
  expect(await board(page)).toEqual(replay(lost).board);
  await button(page, "되돌리기").click();
  expect(await board(page)).not.toEqual(replay(lost).board);
});

test("baseball resumes without the question after every guess, and keeps its end", async ({
  page,
}) => {
  const secret = secretOf("seed=reload");
  await startBaseball(page, "seed=reload");
  for (const [made, digits] of [...misses(secret, "near").slice(0, 4), secret].entries()) {
    await page.reload();
    await expect(page.getByText(`시도 ${made} / 10`)).toBeVisible();
    await guess(page, [digits]);
  }
  await page.reload();
  await expect(button(page, "예")).toBeVisible();
  await expect(cards(page)).toHaveCount(5);
});

test("moves that the database never confirmed come back from the journal", async ({ page }) => {
  await open2048(page, "seed=golden");
  await saved(page);
  await stallDatabase(page);
  await slide(page, MOVES.slice(0, 20));
  await page.reload();
  await expectBoard(page, boardAfter(20));
  await saved(page);
});

test("a killed tab keeps its moves", async ({ page, context }) => {
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, 30));
  await page.waitForTimeout(100);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await context.newPage();
  await open2048(next, "seed=golden");
  expect(await board(next)).toEqual(boardAfter(30));
});

test("moves and undos across the edge of a stored chunk are all kept", async ({ page }) => {
  const long = golden("1/2048-large.record");
  const at = (count: number) =>
    record("game=2048&size=6&seed=golden&id=00000000000000aa", movesOf(long).slice(0, count));
  await importBackup(page, `sutja-backup: 1; open:; ${at(1022)} end: 1;`);
  await open2048(page, "size=6&seed=golden");
  await slide(page, movesOf(long).slice(1022, 1027));
  await page.reload();
  await expectBoard(page, replay(at(1027)).board);
  for (let undone = 0; undone < 4; undone++) await page.keyboard.press("Backspace");
  await page.reload();
  await expectBoard(page, replay(at(1023)).board);
});

test("no link replaces another game, and home offers them all", async ({ page }) => {
  const boards = new Map<string, number[][]>();
  for (const query of ["", "size=5", "seed=one", "seed=%3Cb%3E%26%20둘", "day=2026-01-05"]) {
    await open2048(page, query);
    await slide(page, "LDRU");
    boards.set(query, await board(page));
  }
  await page.goto("./");
  await expect(page.getByRole("link", { name: /이어 하기/ })).toHaveCount(boards.size);
  const resumed = [];
  for (let index = 0; index < boards.size; index++) {
    await page
      .getByRole("link", { name: /이어 하기/ })
      .nth(index)
      .click();
    await tilesShown(page);
    resumed.push(await board(page));
    await page.goBack();
  }
  expect(resumed.sort()).toEqual([...boards.values()].sort());
});

const DAMAGE: Record<string, (tables: Tables, id: string) => void> = {
  "an illegal move": (tables, id) => (tables.moves[`${id}/0000`] = "LLLLLLLLLLLL?"),
  "lost moves": (tables, id) => delete tables.moves[`${id}/0000`],
  "a head that is no text": (tables, id) => (tables.heads[id] = { broken: true }),
  "a newer version": (tables, id) =>
    (tables.heads[id] = String(tables.heads[id]).replace(": 1;", ": 9;")),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a save with ${name} gets a message, is kept and harms no other`, async ({ page }) => {
    await open2048(page, "seed=golden");
    await slide(page, MOVES.slice(0, 5));
    await open2048(page);
    await slide(page, "LDRU");
    await saved(page);
    const tables = await readTables(page);
    const id = String(tables.slots["2048/"]).split(" ")[0];
    damage(tables, id);
    await writeTables(page, tables);

    await open2048(page);
    await page.getByRole("alert").getByRole("link", { name: "지난 게임에서 파일로 저장" }).click();
    await expect(historyRows(page)).toHaveText([/손상된 게임/, /진행 중/]);
    const exported = await download(page, "파일로 저장");
    expect(exported).toContain(tables.moves[`${id}/0000`] ?? "count:");
    expect(await exportBackup(page)).toContain("damaged:");
    await open2048(page, "seed=golden");
    expect(await board(page)).toEqual(boardAfter(5));
  });
}

test("a damaged slot, summary or journal loses no game", async ({ page }) => {
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, 5));
  await saved(page);
  await writeTables(page, {
    ...(await readTables(page)),
    slots: { "2048/?seed=golden": 7 },
    summaries: {},
  });
  await page.evaluate(() => localStorage.setItem("sutja.journal.x", "garbage"));
  await open2048(page, "seed=golden");
  await expect(page.getByRole("alert")).toContainText("손상");
  await page.goto("history/");
  await expect(historyRows(page)).toHaveText([/손상된 게임/, /중단/]);
  await historyRows(page).getByRole("link").first().click();
  await expectBoard(page, boardAfter(5));
});

test("home rebuilds a summary that is missing", async ({ page }) => {
  await open2048(page);
  await slide(page, "LDRU");
  await saved(page);
  await writeTables(page, { ...(await readTables(page)), summaries: {} });
  await page.goto("./");
  await expect(page.getByRole("link", { name: /2048 이어 하기/ })).toBeVisible();
});

test("with storage blocked, play goes on and the page says that it is not saving", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, 10));
  await expect(page.getByRole("alert")).toContainText("저장되지 않고");
  expect(await board(page)).toEqual(boardAfter(10));
  await button(page, "설정").click();
  await page.getByRole("radio", { name: "English" }).check();
  await expect(button(page, "Close")).toBeVisible();
  await startBaseball(page, "seed=a");
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
  await page.goto("history/");
  await expect(page.getByRole("alert")).toContainText("저장 공간");
});

test("the first move asks the browser to keep the games", async ({ page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => Boolean((window.name += "asked"))),
  );
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, 3));
  await expect.poll(() => page.evaluate(() => window.name)).toBe("asked");
});

test("games played while storage was unreadable are kept, and so is the one it held", async ({
  page,
}) => {
  await open2048(page);
  await slide(page, "LDRU");
  await saved(page);
  const held = await board(page);
  await page.addInitScript(() => {
    if (!location.search) return;
    indexedDB.open = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await open2048(page, "lang=ko");
  await expect(page.getByRole("alert")).toContainText("저장되지 않고");
  await slide(page, "LDRU");
  await button(page, "새 게임").click();
  await button(page, "새로 시작").click();
  await page.evaluate(() => Reflect.deleteProperty(indexedDB, "open"));
  await slide(page, "LDRU");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await saved(page);
  await open2048(page);
  expect(await board(page)).toEqual(held);
  await page.goto("history/");
  await expect(historyRows(page).filter({ hasText: "중단" })).toHaveCount(2);
});
