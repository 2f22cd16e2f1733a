import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import {
  chooseSecret,
  createDuel,
  duelByApi,
  joinDuel,
  sideOf,
  takeTurn,
  test,
  turn,
} from "../support/duel";
import { exportSite, hostFolder, serveOn } from "../support/hosts";
import { button, guess, guessInput, historyRows, mark } from "../support/play";
import { expect } from "../support/test";

const result = (page: Page) => page.getByRole("dialog");

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`two browsers play a duel and its rematch through crashes, on ${database}`, async ({
    page,
    stranger,
    stops,
  }) => {
    const { servers, shared } = await serveOn(database, stops);
    const [here, there] = [servers[0], servers.at(-1)!];
    const [friend, watcher] = [await stranger(), await stranger()];

    const link = (await createDuel(page, here.url, "", "민아")).replace(here.url, there.url);
    await watcher.goto(link);
    await expect(
      watcher.getByRole("heading", { name: "민아 님이 대결을 신청했어요" }),
    ).toBeVisible();
    await joinDuel(friend, link, "<i>준</i>");
    await expect(page).toHaveTitle(/^● 내 차례/);
    await expect(turn(friend)).toHaveText("민아 차례");
    await expect(friend).not.toHaveTitle(/내 차례/);
    await takeTurn(page, "9867");
    await expect(sideOf(friend, "민아")).toHaveText(["1 9867 2S2B"]);
    await expect(turn(watcher)).toHaveText("<i>준</i> 차례");

    // A guess made while nothing answers goes through once something does.
    await Promise.all(servers.map((server) => server.crash()));
    shared?.crash();
    await guess(friend, ["5678"]);
    await expect(friend.getByRole("alert")).toContainText("다시 연결하는 중");
    await Promise.all(servers.map((server) => server.revive()));
    if (shared) await expect(friend.getByRole("alert")).toContainText("처리하지 못해요");
    shared?.revive();
    await expect(sideOf(page, "<i>준</i>")).toHaveText(["1 5678 아웃"]);
    await expect(friend.getByRole("alert")).toHaveCount(0);

    await takeTurn(page, "9876");
    await expect(turn(friend)).toHaveText("내 차례 · 맞혀야 비겨요");
    await expect(sideOf(watcher, "민아")).toHaveCount(2);
    for (const other of [friend, watcher]) expect(await other.content()).not.toMatch(/>1234</);
    await takeTurn(friend, "1243");
    for (const [each, title] of [
      [page, "이겼어요!"],
      [friend, "졌어요"],
      [watcher, "민아 승리"],
    ] as const) {
      await expect(result(each).getByRole("heading").first()).toHaveText(title);
      await expect(result(each)).toContainText("1234");
      await expect(result(each)).toContainText("9876");
    }

    await button(result(page), "재대결").click();
    await chooseSecret(page, "2468", "재대결 신청");
    await expect(turn(page)).toHaveText("상대가 숫자를 고르는 중");
    await result(friend).getByRole("link", { name: "재대결로 가기" }).click();
    await chooseSecret(friend, "1357", "재대결 시작");
    await takeTurn(friend, "2468");
    await takeTurn(page, "1357");
    await expect(result(friend)).toContainText("비겼어요");
    await expect(result(friend)).toContainText("내 대결 전적: 0승 1무 1패");
    await expect(result(page)).toContainText("내 대결 전적: 1승 1무 0패");

    await friend.goto(`${there.url}history/`);
    await expect(historyRows(friend)).toContainText(["무승부 (vs 민아)", "패배 (vs 민아)"]);
    await friend.getByRole("link", { name: "복기" }).last().click();
    await expect(friend.locator("#judged li")).toContainText(["5678", "1243"]);
    await friend.getByRole("radio", { name: "민아" }).check();
    await expect(friend.locator("#judged li")).toContainText(["9867", "9876"]);
  });
}

test("the QR code holds the link, and the page can draw the secret", async ({ page }) => {
  await page.goto("duel/?length=5&digits=0-9");
  await button(page, "대신 골라 주기").click();
  await expect(page.getByRole("textbox", { name: "내 숫자" })).toHaveValue(/^\d{5}$/);
  await button(page, "대결 만들기").click();
  const link = await page.getByRole("textbox", { name: "초대 링크" }).inputValue();
  expect(page.url()).toBe(link);
  const picture = await page.getByRole("img", { name: /QR/ }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { data: [...data], width, height };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(link);
});

test("a refused guess costs no turn, and each refusal has its sentence", async ({
  page,
  site,
  stranger,
}) => {
  const alert = page.getByRole("alert");
  await page.goto("duel/");
  await chooseSecret(page, "1123", "대결 만들기");
  await expect(alert).toContainText("중복된 숫자");
  await chooseSecret(page, "１２ ３４", "대결 만들기", "가".repeat(21));
  await expect(alert).toContainText("20자까지");

  const duel = await duelByApi(site, ["민아", "준"], ["5678", "5678"]);
  await page.goto(duel.seat(0));
  await expect(guessInput(page)).toBeFocused();
  await guess(page, ["5678"]);
  await expect(alert).toContainText("이미 시도한 값");
  await guessInput(page).fill("");
  await takeTurn(page, "5679");
  await guess(page, ["1357"]);
  await expect(alert).toHaveText("아직 내 차례가 아니에요.");
  await expect(guessInput(page)).toHaveValue("1357");

  // No private link costs the seat that the browser holds.
  const wrongLink = `${duel.path}#seat=${"0".repeat(64)}`;
  for (const link of [wrongLink, duel.seat(1)]) {
    await page.goto("404.html");
    await page.goto(link);
    await expect(sideOf(page, "나")).toHaveCount(2);
  }
  const late = await stranger();
  await late.goto(wrongLink);
  await expect(late.getByRole("alert")).toContainText("링크가 올바르지 않아요");
  for (const id of ["0".repeat(32), "abc", "../../healthz", ""]) {
    await page.goto(`duel/?id=${id}x&lang=en`);
    await expect(alert).toContainText("There is no such duel");
  }

  const open = await duelByApi(site, ["민아"]);
  await late.route("**/events", (route) => route.abort());
  await late.route("**/join", async (route) => {
    await joinDuel(page, open.path);
    await route.continue();
  });
  await late.goto(open.path);
  await chooseSecret(late, "1357", "대결 참가하기");
  await expect(late.getByRole("alert")).toContainText("다른 사람이 먼저 참가했어요");
  await expect(turn(late)).toHaveText("민아 차례");
});

test("a join or a guess whose answer is lost counts once", async ({ page, site }) => {
  const duel = await duelByApi(site, ["민아"]);
  const loseAnswer = (call: string) =>
    page.route(`**/${call}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.route("**/events", (route) => route.abort());
  await loseAnswer("join");
  await joinDuel(page, duel.path);
  await duel.play("5678");
  await loseAnswer("guesses");
  await takeTurn(page, "1357");
  await expect(sideOf(page, "나")).toHaveCount(1);
  await expect(guessInput(page)).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a hidden tab holds no stream, and still calls its player", async ({ page, site }) => {
  const duel = await duelByApi(site, ["민아", "준"]);
  const stream = page.waitForRequest("**/events");
  await page.goto(duel.seat(1));
  await expect(turn(page)).toHaveText("민아 차례");
  const closed = page.waitForEvent("requestfailed");
  await setHidden(page, true);
  expect((await closed).url()).toBe((await stream).url());
  await duel.play("5678");
  await expect(page).toHaveTitle(/내 차례/);
  await Promise.all([page.waitForRequest("**/events"), setHidden(page, false)]);
});

test("a stream that died in silence, as in a sleeping phone, is replaced", async ({
  page,
  site,
}) => {
  const duel = await duelByApi(site, ["민아", "준"]);
  await page.clock.install();
  await page.route("**/events", () => {}, { times: 1 });
  await page.goto(duel.seat(1));
  await expect(turn(page)).toHaveText("민아 차례");
  await duel.play("5678");
  await page.clock.fastForward("10:00");
  await expect(turn(page)).toHaveText("내 차례");
});

test("home lists the duels and whose turn it is, and a private link moves a seat", async ({
  page,
  site,
  stranger,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text } = {}) => void Object.assign(window, { shared: text });
  });
  const duel = await duelByApi(site, ["민아", "준"]);
  await page.goto(duel.seat(1));
  await expect(turn(page)).toBeVisible();
  expect(page.url()).not.toContain("seat");
  await button(page, "공유").click();
  await page.getByRole("button", { name: /다른 기기에서/ }).click();
  const phone = await stranger();
  await phone.goto(await page.evaluate<string>("shared"));
  await button(phone, "내 숫자 보기").click();
  await expect(phone.locator("#own-secret")).toContainText("9876");

  await createDuel(page, site);
  await page.goto("./");
  const rows = page.locator("a.duel");
  await expect(rows).toContainText(["민아 상대 차례", "친구를 기다리는 중"]);
  await duel.play("5678");
  await expect(rows.first()).toHaveText("민아 내 차례");
  await takeTurn(phone, "1357");
  await button(phone, "기권").click();
  await button(phone.getByRole("dialog"), "기권").click();
  await expect(rows.first()).toHaveText("민아 결과 보기");
  await rows.first().click();
  await expect(result(page)).toContainText("기권");
  await expect.poll(() => page.evaluate("JSON.stringify(localStorage)")).toContain("filed");

  await duel.rematch(0);
  await page.goto("./");
  await expect(rows).toContainText(["민아 재대결 신청이 왔어요", "친구를 기다리는 중"]);
  await page.goto("history/");
  await expect(historyRows(page)).toContainText(["패배 (vs 민아)"]);
});

test("a second tab shares the seat and its marks, and home outlasts a proxy's 404", async ({
  page,
  context,
  site,
}) => {
  const [duel, stale] = [await duelByApi(site, ["민아"]), await context.newPage()];
  await stale.route("**/events", () => {});
  await stale.goto(duel.path);
  await expect(button(stale, "대결 참가하기")).toBeVisible();
  await joinDuel(page, duel.path);
  await chooseSecret(stale, "1357", "대결 참가하기");
  await expect(button(stale, "내 숫자 보기")).toBeVisible();

  await mark(page, "숫자: 7, 가능");
  await duel.play("5678");
  await setHidden(stale, false);
  await expect(turn(stale)).toHaveText("내 차례");
  await page.reload();
  await expect(button(page, "7, 없음")).toBeVisible();

  await page.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await page.goto("./");
  // Home asks again only once it has taken in the last answer.
  for (let round = 0; round < 2; round++) await page.waitForResponse("**/api/**");
  await expect(page.locator("a.duel").first()).toHaveText("민아 내 차례");
});

test("a question about calling the duel off is withdrawn when the friend joins", async ({
  page,
  site,
  stranger,
}) => {
  const link = await createDuel(page, site);
  await button(page, "대결 취소").click();
  await joinDuel(await stranger(), link);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(guessInput(page)).toBeFocused();
});

test("without storage, the address holds the seat", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  expect(await createDuel(page, site)).not.toContain("seat");
  await page.reload();
  await expect(page.getByRole("heading", { name: "친구를 초대하세요" })).toBeVisible();
});

test("on a static host Together says that duels need a server", async ({ page, stops }) => {
  const folder = exportSite();
  const host = await hostFolder(() => folder);
  stops.push(host.stop);
  await page.goto(host.url);
  await page.getByRole("link", { name: "같이 하기" }).click();
  await expect(page.getByText(/이 사이트에는 서버가 없어요/)).toBeVisible();
});

test("a duel shows whether the rival is here, and the score of its series", async ({
  page,
  stranger,
  site,
}) => {
  const duel = await duelByApi(site, ["민아", "준"], ["9876", "5678"]);
  const next = await duel.rematch(0);
  await duel.rematch(1);
  const seat = (side: number) => `${site}duel/?id=${next.id}#seat=${duel.tokens[side]}`;
  await page.goto(seat(0));
  await expect(page.locator("#presence")).toHaveText("상대 자리 비움");
  await expect(page.locator(".series")).toHaveText("전적 1:0");

  const friend = await stranger();
  await friend.goto(seat(1));
  await expect(friend.locator(".series")).toHaveText("전적 0:1");
  for (const each of [page, friend])
    await expect(each.locator("#presence")).toHaveText("상대 접속 중");
  await friend.goto(site);
  await expect(page.locator("#presence")).toHaveText("상대 자리 비움");
  await friend.goBack();
  await expect(page.locator("#presence")).toHaveText("상대 접속 중");
  await duel.resign(1, next.id);
  await expect(page.getByRole("dialog")).toContainText("전적 2:0");
});
