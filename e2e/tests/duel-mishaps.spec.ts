// Duels on a bad line, and whatever happens in one while its player looks away.
import type { Page } from "@playwright/test";
import { PLAIN_HOST, SMALL_PHONE } from "../support/browser";
import { chooseSecret, createDuel, duelByApi, joinDuel, sideOf, test, turn } from "../support/duel";
import { button, figure, guess, guessInput, historyRows } from "../support/play";
import { expect } from "../support/test";

// A service worker would answer before the routes below.
test.use({ serviceWorkers: "block" });

const unsent = (page: Page) => page.getByRole("status").filter({ hasText: "전송 대기 중" });
const homeRows = (page: Page) => page.locator("a.duel");

/** Cuts the page off from the referee but not from its files, and gives the way to mend that. */
async function cutLine(page: Page) {
  await page.route("**/api/**", (route) => route.abort());
  return () => page.unroute("**/api/**");
}

async function confirm(page: Page, action: string) {
  await button(page, action).click();
  await button(page.getByRole("dialog"), action).click();
}

async function sitDown(page: Page, link: string) {
  await page.goto(link);
  await expect(turn(page)).toBeVisible();
}

const filed = (page: Page) =>
  expect.poll(() => page.evaluate("JSON.stringify(localStorage)")).toContain("filed");

test("a guess made offline waits through a reload, and can be withdrawn or changed", async ({
  page,
  site,
}) => {
  const duel = await duelByApi(site, ["민아", "준"]);
  await sitDown(page, duel.seat(0));
  const mend = await cutLine(page);
  await guess(page, ["5678"]);
  await expect(unsent(page)).toContainText("5678");
  await button(page, "전송 취소").click();
  await expect(guessInput(page)).toHaveValue("5678");
  await guessInput(page).fill("");
  await guess(page, ["1357", "2468"]);
  await page.goto("./");
  await expect(homeRows(page).first()).toHaveText("준 열어서 마저 보내기");
  await page.goto(duel.path);
  await expect(unsent(page)).toContainText("2468");
  await mend();
  await expect(sideOf(page, "나")).toContainText(["2468"]);
  await expect(unsent(page).or(page.getByRole("alert"))).toHaveCount(0);
});

test("a guess withdrawn after the server got it is said to stand", async ({ page, site }) => {
  const duel = await duelByApi(site, ["민아", "준"]);
  await page.route("**/events", () => {});
  await sitDown(page, duel.seat(0));
  const mend = await cutLine(page);
  await page.route("**/guesses", (route) => route.fetch().then(() => route.abort()));
  await guess(page, ["5678"]);
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "전송 취소").click();
  await mend();
  await expect(page.getByRole("alert")).toContainText("이미 서버에 도착해서");
  await expect(sideOf(page, "나")).toContainText(["5678"]);
});

test("a guess waits even where the seat can no longer be stored", async ({ page, site }) => {
  await sitDown(page, (await duelByApi(site, ["민아", "준"])).seat(0));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const mend = await cutLine(page);
  await guess(page, ["5678"]);
  await expect(page.locator("#trouble")).toBeVisible();
  await expect(page.locator("#notices")).toContainText("저장");
  await mend();
  await expect(sideOf(page, "나")).toContainText(["5678"]);
});

test("once the network is back, a resignation goes through and no page says otherwise", async ({
  page,
  context,
  site,
}) => {
  await sitDown(page, (await duelByApi(site, ["민아", "준"])).seat(0));
  const form = await context.newPage();
  await form.goto("duel/");
  await button(form, "대신 골라 주기").click();
  await context.setOffline(true);
  await confirm(page, "기권");
  await expect(unsent(page)).toContainText("기권");
  await button(form, "대결 만들기").click();
  await expect(form.getByRole("alert")).toContainText("연결할 수 없어요");
  await context.setOffline(false);
  await expect(page.getByRole("dialog")).toContainText("졌어요");
  for (const each of [page, form]) await expect(each.locator("[role=alert]")).toHaveCount(0);
});

test("Create makes one duel while the next page is slow to come", async ({ page }) => {
  await page.goto("duel/");
  // An answer of 204 leaves the form in view, as a slow line does.
  await page.route(/\?id=/, (route) => route.fulfill({ status: 204 }));
  await Promise.all([page.waitForRequest(/\?id=/), chooseSecret(page, "1234", "대결 만들기")]);
  await expect(button(page, "대결 만들기")).toHaveAttribute("aria-busy", "true");
  await chooseSecret(page, "5678", "대결 만들기");
  await page.goto("./");
  await expect(homeRows(page)).toHaveText(["상대 친구를 기다리는 중"]);
});

test("Create makes one duel when its first answer is lost", async ({ page }) => {
  let made = "";
  await page.route(
    "**/duels",
    async (route) => {
      made = (await (await route.fetch()).json()).id;
      await route.abort();
    },
    { times: 1 },
  );
  await page.goto("duel/");
  await chooseSecret(page, "1234", "대결 만들기");
  await expect(page.getByRole("alert")).toContainText("연결할 수 없어요");
  await page.getByRole("textbox", { name: "내 숫자" }).press("Enter");
  await expect(page).toHaveURL(new RegExp(`id=${made}`));
});

for (const [guesses, resigns, verdict] of [
  [[], 1, "승리 (vs 준)"],
  [["5678"], 0, "패배 (vs 준)"],
] as const) {
  test(`the history and replay have a duel that ended after ${guesses.length} guesses`, async ({
    page,
    site,
  }) => {
    const duel = await duelByApi(site, ["민아", "준"], [...guesses]);
    await duel.resign(resigns);
    await sitDown(page, duel.seat(0));
    await filed(page);
    await page.goto("history/");
    await expect(historyRows(page)).toContainText([verdict]);
    await historyRows(page).getByRole("link").first().click();
    await expect(figure(page, "답")).toContainText("9876");
    await expect(page.getByRole("main")).toContainText(verdict);
  });
}

test("in a long duel each new clue comes into view", async ({ page, site }) => {
  const misses = [1, 2, 3, 4].flatMap((a) =>
    [6, 7, 8, 9].flatMap((b) => [`5${a}${b}0`, `5${b}${a}0`]),
  );
  const rules = { digits: "0-9", tries: 30, outs: "off" };
  const duel = await duelByApi(site, ["민아", "준"], misses, rules);
  await page.setViewportSize(SMALL_PHONE);
  await sitDown(page, duel.seat(0));
  for (const [name, digits] of [
    ["나", "1357"],
    ["준", "2468"],
  ]) {
    await sideOf(page, name).last().scrollIntoViewIfNeeded();
    await duel.play(digits);
    await expect(sideOf(page, name).filter({ hasText: digits })).toBeInViewport({ ratio: 0.9 });
  }
});

test("an invited friend is told when someone else has the seat", async ({
  page,
  site,
  stranger,
}) => {
  const link = await createDuel(page, site);
  const late = await stranger();
  await late.goto(link);
  await expect(button(late, "대결 참가하기")).toBeVisible();
  await joinDuel(await stranger(), link);
  await expect(late.getByRole("alert")).toContainText("다른 사람이 먼저 참가했어요");
  await late.reload();
  await expect(late.getByText("두 자리가 모두 차서")).toBeVisible();
});

test("home and both pages tell of the last try to draw", async ({ page, site, stranger }) => {
  const duel = await duelByApi(site, ["민아", "준"], ["9876"]);
  const rival = await stranger();
  await sitDown(rival, site + duel.seat(0));
  await expect(turn(rival)).toHaveText("준 차례 · 맞혀야 비겨요");
  await sitDown(page, duel.seat(1));
  await expect(page).toHaveTitle(/맞혀야 비겨요/);
  await page.goto("./");
  await expect(homeRows(page).first()).toHaveText("민아 맞혀야 비겨요");
});

test("both players are told that a rematch was offered and declined", async ({
  page,
  site,
  stranger,
}) => {
  const duel = await duelByApi(site, ["민아", "준"], ["9876", "5678"]);
  const rival = await stranger();
  await sitDown(rival, site + duel.seat(1));
  await sitDown(page, duel.seat(0));
  await filed(page);
  await button(page.getByRole("dialog"), "재대결").click();
  await chooseSecret(page, "2468", "재대결 신청");
  await expect(turn(page)).toHaveText("상대가 숫자를 고르는 중");
  await page.goto("./");
  await expect(rival.getByRole("dialog")).toContainText("재대결 신청이 왔어요");
  await rival.getByRole("dialog").getByRole("link", { name: "재대결로 가기" }).click();
  await confirm(rival, "거절");
  await expect(rival.getByRole("alert")).toHaveText("재대결을 거절했어요");
  await homeRows(page).filter({ hasText: "준 재대결 거절됨" }).click();
  await expect(page.getByRole("alert")).toHaveText("상대가 재대결을 거절했어요");
  await page.goto("./");
  await expect(homeRows(page)).toHaveCount(0);
});

/** Stores a seat as it was left `days` ago. */
async function holdSeat(page: Page, id: string, token: string, standing: string, days: number) {
  const seat = `?token=${token}&standing=${standing}&changed=${Date.now() - days * 86_400_000}&rival=Jun`;
  await page.evaluate(([key, seat]) => localStorage.setItem(key, seat), [`sutja.duel.${id}`, seat]);
}

test("home hears of a late rematch, and goes on asking about live duels only, in one call", async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime(Date.now());
  await page.goto("404.html");
  const live = await duelByApi(site, ["민아", "준"]);
  await holdSeat(page, live.id, live.tokens[1], "their-turn", 3);
  let rematch = "";
  for (let days = 0.5; days < 40; days += 2) {
    const old = await duelByApi(site, ["민아", "준"], ["9876", "5678"]);
    await holdSeat(page, old.id, old.tokens[0], "filed", days);
    if (days > 38) rematch = (await old.rematch(1)).id;
  }
  const calls: string[][] = [];
  page.on("request", (request) => {
    const seats: { id: string }[] = request.postDataJSON()?.seats ?? [];
    if (request.url().includes("/api/")) calls.push(seats.map(({ id }) => id).sort());
  });
  await page.goto("./");
  await expect(homeRows(page).first()).toHaveText("준 재대결 신청이 왔어요");
  await expect.poll(() => calls[1]).toEqual([live.id, rematch].sort());
  expect(calls[0]).toHaveLength(21);
});

test("home lists a duel that has expired until it is opened", async ({ page }) => {
  await page.goto("404.html");
  await holdSeat(page, "a".repeat(32), "a".repeat(64), "their-turn", 40);
  await holdSeat(page, "b".repeat(32), "b".repeat(64), "filed", 40);
  await page.goto("./");
  await homeRows(page).filter({ hasText: "Jun 만료됨" }).click();
  await expect(page.getByRole("alert")).toContainText("없는 대결이에요");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("b".repeat(32));
  await Promise.all([page.waitForResponse("**/api/**"), page.goto("./")]);
  await expect(homeRows(page)).toHaveCount(0);
});

test("twelve tabs in view all follow their duel @every-host", async ({
  context,
  site,
  hosting,
}) => {
  test.skip(hosting === "export", "A static host has no duels.");
  const duel = await duelByApi(site.replace(PLAIN_HOST, "127.0.0.1"), ["민아", "준"]);
  const tabs = [];
  while (tabs.length < 12) {
    tabs.push(await context.newPage());
    await sitDown(tabs.at(-1)!, duel.seat(1));
  }
  await duel.play("5678");
  for (const tab of tabs) await expect(turn(tab)).toHaveText("내 차례");
});
