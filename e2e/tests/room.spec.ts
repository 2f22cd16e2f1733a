import type { Page } from "@playwright/test";
import { DESKTOP, SMALL_PHONE } from "../support/browser";
import { test } from "../support/duel";
import { serveOn } from "../support/hosts";
import {
  board,
  button,
  cards,
  download,
  expectBoard,
  guess,
  guessInput,
  historyRows,
  mark,
  score,
  slide,
  tilesShown,
} from "../support/play";
import { joinRoom, makeRoom, podium, roomByApi, standings, tryCode } from "../support/room";
import { expect } from "../support/test";

async function throwAll(page: Page, ...guesses: string[]) {
  await expect(guessInput(page)).toBeFocused();
  for (const digits of guesses) {
    await guess(page, [digits]);
    await expect(cards(page).first()).toContainText(digits);
  }
}

async function startRound(host: Page, round: number, secret = "") {
  if (secret) await host.getByRole("textbox", { name: /숫자 직접 내기/ }).fill(secret);
  await button(host, `${round}회 시작`).click();
}

async function endRound(host: Page) {
  await button(host, "이번 회 끝내기").click();
  await button(host.getByRole("dialog"), "이번 회 끝내기").click();
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`a big screen and three phones play both games to the podium, on ${database}`, async ({
    page: host,
    stranger,
    stops,
  }) => {
    const { servers } = await serveOn(database, stops);
    const siteOf = (player: number) => servers[(player + 1) % servers.length].url;
    await host.setViewportSize(DESKTOP);
    const phones = [await stranger(), await stranger(), await stranger()];
    const [mina, jun, late] = phones;

    let code = await makeRoom(host, servers[0].url);
    await joinRoom(mina, siteOf(0), code, "민아");
    await joinRoom(jun, siteOf(1), code.replace(" ", "－"), "=1+1<b>");
    await expect(host.locator("#names li")).toHaveText(["=1+1<b>", "민아"]);
    await startRound(host, 1, "9876");
    await throwAll(jun, "9812", "9867");
    await throwAll(mina, "9678", "9876");
    await expect(standings(host)).toHaveText([/1 민아 +2번 만에/, /<b> +2S2B/]);
    await expect(host.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
    await expect(host.locator("#scene")).not.toContainText(/9876|9678|9867/);

    // A guess made while nothing answers goes through once something does.
    await Promise.all(servers.map((server) => server.crash()));
    await guess(jun, ["9876"]);
    await expect(jun.locator("#unsent")).toContainText("9876");
    await joinLate();
    await throwAll(late, "1234", "1235", "1245");
    await expect(host.locator("#revealed")).toContainText("9876");
    await expect(host.locator("#summary")).toHaveText("3명 중 2명 성공 · 평균 2.50번");
    await expect(cards(host)).toHaveText([/9876/, /9678/]);
    await expect(jun.locator("#me")).toContainText("3명 중 2위");

    for (const round of [2, 3]) {
      await startRound(host, round, "2468");
      await throwAll(jun, "2468");
      await expect(mina.locator("#catching-up")).toContainText("1회: 3명 중 1위 · 답 9876");
      await endRound(host);
      await expect(mina.locator("#revealed")).toContainText("2468");
    }
    for (const screen of [host, late]) {
      await expect(podium(screen)).toHaveText(["=1+1<b> 1 승점 8", "민아 2 승점 3"]);
    }
    const csv = await download(host, "결과 받기 (CSV)");
    expect(csv).toMatch(/^\ufeff순위,별명,승점,1회 순위.*\r\n1,"'=1\+1<b>",8,2,2,3,/);
    await jun.getByRole("link", { name: "복기", exact: true }).click();
    await expect(jun.locator("#judged")).toContainText("2468");
    await late.goto(`${siteOf(2)}history/`);
    await expect(historyRows(late)).toHaveText([/순위 밖/]);

    code = await makeRoom(host, servers[0].url, "2048", "1");
    for (const [player, phone] of phones.entries()) {
      await joinRoom(phone, siteOf(player), code, `선수 ${player}`);
    }
    await startRound(host, 1);
    await Promise.all(phones.map(tilesShown));
    await expectBoard(jun, await board(mina));
    await slide(jun, "LDRULDRULDRU", "touch");
    await expect(async () => {
      await slide(mina, "LDRDLDRU");
      expect(await score(mina)).toBeGreaterThan(150);
    }).toPass();
    const scores = [await score(mina), await score(jun)];
    await expect(standings(host).first()).toHaveText(new RegExp(`1 선수 0 +${scores[0]}점`));
    await endRound(host);
    await expect(podium(host)).toHaveText(["선수 0 1 승점 3", "선수 1 2 승점 2"]);
    await expect(standings(late).nth(1)).toContainText(`${scores[1]}점`);
    await host.getByRole("slider").press("End");
    await expect.poll(() => score(host)).toBe(scores[0]);
    await mina.goto(`${siteOf(0)}history/`);
    await expect(historyRows(mina).first()).toContainText(new RegExp(`3명 중 1위.*${scores[0]}점`));

    async function joinLate() {
      await Promise.all(servers.map((server) => server.revive()));
      await joinRoom(late, siteOf(2), code);
      await expect(standings(late).nth(1)).toContainText("3번 만에");
    }
  });
}

test("a phone gets its seat and game back, and the round goes on without its host", async ({
  page,
  context,
  site,
}) => {
  const room = await roomByApi(site, { game: "2048", seconds: 14, rounds: 1 });
  await joinRoom(page, site, room.code);
  await room.direct("rounds", { round: 1 });
  await tilesShown(page);
  await context.route("**/moves", (route) => route.abort());
  await slide(page, "LDRULDRULDRU");
  await expect(page.getByRole("alert")).toContainText("다시 연결하는 중");
  const [tiles, points] = [await board(page), await score(page)];
  await page.goto("together/");
  await context.unrouteAll();
  await page.getByRole("link", { name: /^방 \d{3} \d{3} 2048/ }).click();
  await expectBoard(page, tiles);
  await expect(page.getByRole("button", { name: /힌트|되돌리기/ })).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await expect(podium(page)).toHaveCount(1, { timeout: 30_000 });
  expect((await room.view()).players).toMatchObject([{ score: points }]);
});

test("a group chat plays a round of a day, and equal guesses share a rank", async ({
  page,
  stranger,
  site,
}) => {
  const code = await makeRoom(page, site, "하루", "자동으로만");
  await button(page, "나도 참가").click();
  await expect(page.locator("#me")).toBeVisible();
  await startRound(page, 1, "9876");
  await expect(page.getByRole("timer")).toHaveText(/^2[34]:\d\d:\d\d$/);
  await expect(guessInput(page)).toHaveCount(0);

  const friend = await stranger();
  await friend.goto(`${site}room/?code=${code.replace(" ", "")}).`);
  await friend.getByRole("textbox", { name: /별명/ }).fill("내 마음대로");
  await button(friend, "참가하기").click();
  await throwAll(friend, "1234");
  const idleTab = await friend.context().newPage();
  await idleTab.goto(friend.url());
  await expect(cards(idleTab)).toHaveCount(1);
  await mark(friend, "숫자: 1, 가능");
  await throwAll(friend, "1256");
  await expect(cards(idleTab)).toHaveCount(2);
  await friend.reload();
  await expect(button(friend, "1, 없음")).toBeVisible();
  await throwAll(friend, "9876");
  const other = await stranger();
  await joinRoom(other, site, code);
  await throwAll(other, "1235", "1256", "9876");
  await expect(standings(friend)).toHaveText([/^1 [가-힣]+ [가-힣]+ +3번 만에/, /^1 /]);
  await expect(friend.locator("body")).not.toContainText("내 마음대로");
  await expect(page.locator("#tally")).toHaveText("2명 성공 · 0명 도전 중");

  await friend.setViewportSize(SMALL_PHONE);
  await endRound(page);
  await expect(podium(friend)).toHaveText([/^[가-힣 ]+, [가-힣 ]+ 1 승점 1$/]);
  await expect(friend.locator("#me a")).toBeVisible();
  await expect(podium(friend)).toBeInViewport({ ratio: 1 });
});

test("the host locks the room and removes a player, and each refusal has its sentence", async ({
  page: host,
  stranger,
  site,
}) => {
  const room = await roomByApi(site, { game: "baseball" }, ["민수"]);
  await host.goto(room.seat());
  const [pupil, outsider] = [await stranger(), await stranger()];
  await joinRoom(pupil, site, room.code, "민수");
  await expect(pupil.locator("#me b")).toHaveText("민수 (2)");
  await button(pupil, "별명 바꾸기").click();
  await pupil.getByRole("textbox").fill("장난꾸러기");
  await pupil.keyboard.press("Enter");
  await expect(pupil.getByRole("dialog")).toBeHidden();

  await button(host, "방 관리").click();
  await host.getByRole("radio", { name: "잠그기" }).check();
  await button(host, "장난꾸러기 내보내기").click();
  await button(host, "내보내기").click();
  await expect(host.locator("#roster li")).toHaveText([/민수/]);
  await expect(pupil.getByRole("alert")).toContainText("내보냈어요");

  const full = await roomByApi(site, { game: "2048" }, Array(200).fill(""));
  await outsider.goto(`${site}room/`);
  for (const [code, sentence] of [
    ["12 34", "숫자 6자리"],
    ["000 000", "그런 방이 없어요"],
    [room.code, "방을 잠가서"],
    [full.code, "200명까지"],
  ]) {
    await tryCode(outsider, code);
    await expect(outsider.getByRole("alert")).toContainText(sentence);
  }
  await host.getByRole("radio", { name: "받기" }).check();
  await expect.poll(async () => (await room.view()).locked).toBe(false);
  await joinRoom(outsider, site, room.code);
  await pupil.goto(`${site}room/`);
  await tryCode(pupil, room.code);
  await expect(pupil.getByRole("alert")).toContainText("내보냈어요");

  // The host's link opens on a phone that holds a seat, and does not cost it that.
  await outsider.goto(site + room.seat());
  await expect(button(outsider, "방 관리")).toBeVisible();
  await outsider.goto(`${site}room/?code=${room.code}`);
  await expect(outsider.locator("#me")).toBeVisible();
});

test("a join whose answer is lost takes one seat, and so does a browser that stores nothing", async ({
  page,
  stranger,
  site,
}) => {
  const room = await roomByApi(site, { game: "baseball" });
  await page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(`room/?code=${room.code}`);
  await button(page, "참가하기").click();
  await expect(page.getByRole("alert")).toContainText("연결할 수 없어요");
  await page.reload();
  await button(page, "참가하기").click();
  await expect(page.locator("#names li")).toHaveCount(1);

  const guest = await stranger();
  await guest.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await guest.goto(`${site}room/`);
  await tryCode(guest, room.code, "손님");
  await expect(guest).toHaveURL(/#seat=/);
  await guest.reload();
  await expect(guest.locator("#me b")).toHaveText("손님");
  await expect(page.locator("#names li")).toHaveCount(2);
});

test("a room is played where there is a server, and says so where there is none @every-host", async ({
  page,
  site,
  hosting,
}) => {
  if (hosting === "export") {
    for (const path of ["together/", "room/?code=123456", "room/new/"]) {
      await page.goto(path);
      await expect(page.getByText(/이 사이트에는 서버가 없어요/)).toBeVisible();
    }
    return;
  }
  await makeRoom(page, site);
  await button(page, "나도 참가").click();
  await expect(page.locator("#me")).toBeVisible();
  await startRound(page, 1);
  await throwAll(page, "1234");
});
