// Storage that fails on purpose, and recovers.
import type { Page } from "@playwright/test";
import { MOVES, boardAfter } from "../support/native";
import { expectBoard, exportBackup, historyRows, open2048, slide } from "../support/play";
import { saved, stallDatabase } from "../support/storage";
import { expect, test } from "../support/test";

const warning = (page: Page) => page.getByRole("alert").filter({ hasText: "저장되지 않고" });

/** Every write to the database fails, in all tabs and across reloads, while the disk is full. */
async function fillableDisk(page: Page) {
  await page.context().addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...pair) {
      if (localStorage.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, pair);
    };
  });
  return {
    fill: () => page.evaluate(() => localStorage.setItem("isFull", "yes")),
    free: () => page.evaluate(() => localStorage.removeItem("isFull")),
  };
}

async function playAndSave(page: Page, count: number) {
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, count));
  await saved(page);
}

test("with the quota full, play goes on, and saving catches up when there is room", async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(site).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open2048(page, "seed=golden");
  await slide(page, MOVES.slice(0, 10));
  await expect(warning(page)).toBeVisible();
  await page.reload();
  await expectBoard(page, boardAfter(10));

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await saved(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectBoard(page, boardAfter(10));
});

test("a quota that fills in mid-game loses no move, over reloads and in a backup", async ({
  page,
}) => {
  const disk = await fillableDisk(page);
  await playAndSave(page, 10);
  await disk.fill();
  for (const played of [10, 20, 30]) {
    await slide(page, MOVES.slice(played, played + 10));
    await page.reload();
    await expectBoard(page, boardAfter(played + 10));
    await expect(warning(page)).toBeVisible();
  }
  expect(await exportBackup(page)).toContain(`\n${MOVES.slice(0, 40)};`);

  await disk.free();
  await open2048(page, "seed=golden");
  await expectBoard(page, boardAfter(40));
  await saved(page);
  await page.goto("history/");
  await expect(historyRows(page)).toHaveCount(1);
});

test("moves that waited for room are kept as a branch if another tab saves first", async ({
  page,
  context,
}) => {
  await playAndSave(page, 10);
  const other = await context.newPage();
  await open2048(other, "seed=golden");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await slide(page, MOVES.slice(10, 30));
  await expect(warning(page)).toBeVisible();
  await other.keyboard.press("Backspace");
  await expect.poll(() => other.evaluate(() => localStorage.length)).toBe(1);
  await page.reload();
  await expectBoard(page, boardAfter(9));
  expect(await exportBackup(page)).toContain(`\n${MOVES.slice(0, 30)};`);
  await page.goto("history/");
  await expect(historyRows(page)).toHaveText([/2048/, /2048/]);
  await expect(historyRows(page).filter({ hasText: "통계에서 빠져요" })).toHaveCount(1);
});

/** Runs `fault` on the transaction of the next save, once that has begun to write. */
function inMidSave(page: Page, fault: "close" | "lose" | "hide") {
  return page.evaluate((fault) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...pair) {
      IDBObjectStore.prototype.put = put;
      const request = put.apply(this, pair);
      const { transaction } = this;
      if (fault === "hide") {
        // As in WebKit's page cache, the transaction stays open unless the page ends it.
        const spin = () => (this.count().onsuccess = spin);
        spin();
        setTimeout(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
        return request;
      }
      transaction.db.close();
      if (fault === "lose") {
        transaction.abort();
        // WebKit's lost connection still begins transactions, which all fail.
        const { transaction: begin } = IDBDatabase.prototype;
        const opening = indexedDB.open("sutja");
        opening.onsuccess = () =>
          (transaction.db.transaction = (...terms) => {
            const doomed = begin.apply(opening.result, terms);
            queueMicrotask(() => doomed.abort());
            return doomed;
          });
      }
      return request;
    };
  }, fault);
}

for (const fault of ["close", "lose"] as const) {
  test(`when the browser's connection meets "${fault}", another is opened`, async ({ page }) => {
    await playAndSave(page, 5);
    await inMidSave(page, fault);
    for (const move of MOVES.slice(5, 8)) {
      await slide(page, move);
      await saved(page);
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.reload();
    await expectBoard(page, boardAfter(8));
  });
}

test("a page that is cached in mid-save holds up no other, and goes on when it is back", async ({
  page,
  context,
}) => {
  await playAndSave(page, 5);
  await inMidSave(page, "hide");
  await slide(page, MOVES[5]);
  const next = await context.newPage();
  await open2048(next, "seed=golden");
  await expectBoard(next, boardAfter(6));
  await slide(next, MOVES[6]);
  await saved(next);

  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  );
  await expectBoard(page, boardAfter(7));
  await slide(page, MOVES[7]);
  await expectBoard(next, boardAfter(8));
  for (const tab of [page, next]) await expect(tab.getByRole("alert")).toHaveCount(0);
});

test("no page waits for ever for a database that another holds", async ({ page, context }) => {
  await playAndSave(page, 5);
  const release = await stallDatabase(page);
  const [game, history] = [await context.newPage(), await context.newPage()];
  await Promise.all([open2048(game, "seed=golden"), history.goto("history/")]);
  await expect(warning(game)).toBeVisible();
  await expect(history.getByRole("alert")).toContainText("저장 공간");

  await release();
  await expectBoard(game, boardAfter(5));
  await expect(warning(game)).toHaveCount(0);
});
