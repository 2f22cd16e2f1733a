import type { Page } from "@playwright/test";
import { serve } from "../support/hosts";
import { golden, misses, movesOf, replay, secretOf } from "../support/native";
import {
  button,
  cards,
  expectBoard,
  figure,
  guess,
  importBackup,
  open2048,
  slide,
  startBaseball,
} from "../support/play";
import { expect, test } from "../support/test";

const SECRET = secretOf("seed=share");
const NEAR = misses(SECRET, "near");

/** A chat app's browser: no Web Share, and a clipboard that refuses. */
function withholdSharing() {
  Object.defineProperty(navigator, "clipboard", { value: undefined });
  Object.defineProperty(navigator, "share", { value: undefined });
}

async function winAndShare(page: Page) {
  await startBaseball(page, "seed=share");
  await guess(page, [NEAR[0], SECRET]);
  await button(page, "공유").click();
}

async function send(page: Page, option: string): Promise<string> {
  await page.getByRole("button", { name: option }).click();
  const text = page.getByRole("dialog").getByRole("textbox");
  await expect(text).toBeFocused();
  return text.inputValue();
}

test("Web Share comes first, and the result spoils nothing", async ({ page, site }) => {
  await page.addInitScript(
    () => (navigator.share = async (data) => void (window.name = data!.text!)),
  );
  await winAndShare(page);
  await page.getByRole("button", { name: "결과 보내기" }).click();
  await expect.poll(() => page.evaluate(() => window.name)).toContain("총 2번만에 성공");
  const lines = (await page.evaluate(() => window.name)).split("\n");
  expect(lines.slice(-2)).toEqual(["🔶🔶🔶🔶", `${site}baseball/`]);
  expect(lines.slice(0, -1).join()).not.toMatch(/\d{4}|share/);
});

test("the clipboard comes second", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await winAndShare(page);
  await page.getByRole("button", { name: "도전장 보내기" }).click();
  await expect(page.getByRole("alert")).toContainText("복사했어요");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("?seed=share&beat=2");
});

test("a challenge deals a drawn game again, with the result to beat @every-host", async ({
  page,
  browser,
  site,
}) => {
  await page.addInitScript(withholdSharing);
  await startBaseball(page, "length=3&tries=1");
  await guess(page, ["123"]);
  const secret = /답은 (\d+)/.exec((await page.getByRole("dialog").textContent())!)?.[1] ?? "123";
  await button(page, "공유").click();
  const link = await send(page, "도전장 보내기");
  expect(link.startsWith(`${site}baseball/?length=3&tries=1&seed=`)).toBe(true);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText("도전장")).toBeVisible();
  await button(friend, "예").click();
  await guess(friend, [secret]);
  await expect(friend.getByRole("dialog")).toContainText(
    secret === "123" ? "비겼어요" : "친구를 이겼어요",
  );
  await friend.close();
});

test("the score to beat stays with the game, and decides the challenge", async ({ page }) => {
  const moves = movesOf(golden("1/2048-lost.record"));
  await open2048(page, "size=3&seed=golden&beat=9000");
  await slide(page, moves.slice(0, 5));
  await open2048(page, "size=3&seed=golden");
  await expect(figure(page, "목표")).toHaveText("목표 9,000");
  await slide(page, moves.slice(5));
  await expect(page.getByRole("dialog")).toContainText("친구가 이겼어요");
});

test("a replay link carries the game, and no server sees it @every-host", async ({
  page,
  browser,
}) => {
  const text = golden("1/2048-large.record");
  await page.addInitScript(withholdSharing);
  await importBackup(page, text);
  await page.goto("history/");
  await page.getByRole("link", { name: /2048/ }).click();
  await button(page, "공유").click();
  const link = await send(page, "다시 보기 링크");
  expect(replay(link).moves).toBe(2000);
  expect(link.length).toBeLessThan(1000);

  const friend = await browser.newPage();
  const requests: string[] = [];
  friend.on("request", (request) => requests.push(request.url().split("#")[0]));
  await friend.goto(link);
  await button(friend, "끝으로").click();
  await expectBoard(friend, replay(text).board);
  expect(requests.join()).not.toContain(link.slice(-20));
  await friend.close();
});

test("a broken link says why, and a wrapped one opens", async ({ page }) => {
  const fragment = golden("1/baseball-won.link").trim().split("#")[1];
  for (const [broken, cause] of [
    [fragment.slice(0, -20), "링크가 중간에 잘렸어요"],
    [`2${fragment.slice(1)}`, "형식 2"],
    [`${fragment.slice(0, -8)}00000000`, "바뀐 것 같아요"],
    ["<img src=x>", "아니에요"],
  ]) {
    await page.goto(`replay/#${broken}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto(`replay/#${fragment.slice(0, 50)} ${fragment.slice(50)}).`);
  await button(page, "다음 수").click();
  await expect(cards(page)).toHaveCount(1);
});

test("a loopback page says how a friend could reach it @every-host", async ({ page, hosting }) => {
  await winAndShare(page);
  await expect(page.getByText("--public-url")).toHaveCount(hosting === "plain-http" ? 0 : 1);
});

test("the public address goes into links and their previews", async ({ page }) => {
  const server = await serve("--public-url", "https://games.example/sutja");
  await page.addInitScript(withholdSharing);
  await page.goto(`${server.url}baseball/?seed=share`);
  await expect(page.locator("[property='og:title']")).toHaveAttribute("content", /숫자야구/);
  await expect(page.locator("[property='og:image']")).toHaveAttribute(
    "content",
    "https://games.example/sutja/preview.png",
  );
  await button(page, "예").click();
  await guess(page, [SECRET]);
  await button(page, "공유").click();
  expect(await send(page, "도전장 보내기")).toBe(
    "https://games.example/sutja/baseball/?seed=share&beat=1",
  );
  await expect(page.getByText("--public-url")).toHaveCount(0);
  server.stop();
});

test("text to select can also be copied the old way", async ({ page }) => {
  await page.addInitScript(withholdSharing);
  await winAndShare(page);
  const link = await send(page, "도전장 보내기");
  await button(page, "복사").click();
  await expect(page.getByRole("alert")).toContainText("복사했어요");
  await page.goto("backup/");
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.getByRole("textbox")).toHaveValue(link);
});
