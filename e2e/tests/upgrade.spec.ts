// An upgrade on one address and database, from the binary that `SUTJA_EARLIER` names.
// Without one it is a restart, which keeps this test itself in working order.
import type { Page } from "@playwright/test";
import { createDuel, joinDuel, sideOf, takeTurn, test } from "../support/duel";
import { BINARY, serveWith, sharedDatabase } from "../support/hosts";
import { golden, movesOf, recordsIn, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  download,
  expectBoard,
  guess,
  historyRows,
  importBackup,
  open2048,
  slide,
  startBaseball,
} from "../support/play";
import { cached, releaseOf, update } from "../support/releases";
import { expect } from "../support/test";

const EARLIER = process.env.SUTJA_EARLIER ?? BINARY;

async function backUp(page: Page, site: string) {
  await page.goto(`${site}backup/`);
  const text = await download(page, "파일로 저장");
  return { text, records: recordsIn(text).sort() };
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`an upgrade on ${database} loses nothing, and a duel goes on`, async ({
    page,
    context,
    stranger,
    stops,
  }) => {
    const shared = sharedDatabase(database, stops);
    const server = await serveWith(EARLIER, shared ? ["--database", shared.url] : []);
    stops.push(server.stop);
    const site = server.url;
    const playBaseball = async (seed: string, guesses: string[]) => {
      await startBaseball(page, `seed=${seed}`, site);
      await guess(page, guesses);
      await expect(cards(page)).toHaveCount(guesses.length);
    };

    await playBaseball("won", ["1234", secretOf("seed=won")]);
    await playBaseball("going", ["1234", "5678"]);
    await open2048(page, "size=3&seed=golden", site);
    await slide(page, movesOf(golden("1/2048-lost.record")));
    await open2048(page, "", site);
    await slide(page, "LDRULDRULDRU");
    const tiles = await board(page);
    await cached(page);
    await button(page, "힌트").click();
    await expect(page.locator("#directions .grade").first()).toBeVisible();
    const before = await backUp(page, site);
    expect(before.records).toHaveLength(4);
    const friend = await stranger();
    await joinDuel(friend, await createDuel(page, site));
    await takeTurn(page, "5678");
    await takeTurn(friend, "5612");
    const duel = page.url();

    await server.crash();
    await page.goto(`${site}2048/`);
    await expectBoard(page, tiles);
    await server.revive(BINARY);
    const newest = await stranger();
    await newest.goto(site);
    await expect
      .poll(async () => {
        await page.evaluate(update);
        await page.reload();
        return releaseOf(page);
      })
      .toBe(await releaseOf(newest));

    expect((await backUp(page, site)).records).toEqual(before.records);
    await context.setOffline(true);
    await page.goto(`${site}baseball/?seed=going`);
    await expect(cards(page)).toContainText(["5678", "1234"]);
    await page.goto(`${site}2048/`);
    await expectBoard(page, tiles);
    await button(page, "힌트").click();
    await expect(page.locator("#directions .grade").first()).toBeVisible();
    await context.setOffline(false);

    // The friend has not reloaded, and so plays on in the earlier release's page.
    await page.goto(duel);
    await expect(sideOf(page, "나")).toContainText(["5678"]);
    await takeTurn(page, "9876");
    await takeTurn(friend, "1243");
    await expect(page.getByRole("dialog")).toContainText("이겼어요");
    await expect(friend.getByRole("dialog")).toContainText("졌어요");

    await importBackup(newest, before.text);
    await newest.goto("history/");
    await expect(historyRows(newest)).toHaveCount(4);
  });
}
