// An upgrade on one address and database, from the binary that `SUTJA_EARLIER` names.
// Without one it is a restart, which keeps this test itself in working order.
import type { Page } from "@playwright/test";
import { createDuel, joinDuel, sideOf, takeTurn, test } from "../support/duel";
import { BINARY, postgres, serveWith } from "../support/hosts";
import { golden, movesOf, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  download,
  expectBoard,
  guess,
  historyRows,
  importBackup,
  slide,
  tilesShown,
} from "../support/play";
import { cached, update } from "../support/releases";
import { expect } from "../support/test";

const EARLIER = process.env.SUTJA_EARLIER ?? BINARY;

const releaseOf = (page: Page) => page.locator("html").getAttribute("data-release");

async function backUp(page: Page, site: string) {
  await page.goto(`${site}backup/`);
  const text = await download(page, "파일로 저장");
  return { text, records: text.match(/^sutja-record:[^]*?^moves:[^;]*;/gm)!.sort() };
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`an upgrade on ${database} loses nothing, and a duel goes on`, async ({
    page,
    context,
    stranger,
    stops,
  }) => {
    const shared = database === "PostgreSQL" ? postgres() : undefined;
    if (shared) stops.push(shared.stop);
    const server = await serveWith(EARLIER, shared ? ["--database", shared.url] : []);
    stops.push(server.stop);
    const site = server.url;
    const playBaseball = async (seed: string, guesses: string[]) => {
      await page.goto(`${site}baseball/?seed=${seed}`);
      await button(page, "예").click();
      await guess(page, guesses);
      await expect(cards(page)).toHaveCount(guesses.length);
    };
    const play2048 = async (query: string, moves: string) => {
      await page.goto(`${site}2048/?${query}`);
      await tilesShown(page);
      await slide(page, moves);
    };

    await playBaseball("won", ["1234", secretOf("seed=won")]);
    await playBaseball("going", ["1234", "5678"]);
    await play2048("size=3&seed=golden", movesOf(golden("1/2048-lost.record")));
    await play2048("", "LDRULDRULDRU");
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
