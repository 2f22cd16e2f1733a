import { gzipSync } from "node:zlib";
import { readFileSync } from "node:fs";
import { serve } from "../support/hosts";
import { board, button, cards, guess, open2048, slide, startBaseball } from "../support/play";
import { expect, test } from "../support/test";

test("the language comes from the address, else the choice, else the browser", async ({ page }) => {
  await page.goto("./?lang=en");
  await expect(page).toHaveTitle(/^Sutja/);
  await page.getByRole("link", { name: "2048 Play", exact: true }).click();
  await expect(button(page, "Undo")).toBeVisible();
  await open2048(page);
  await slide(page, "LD");
  const before = await board(page);
  await button(page, "설정").click();
  await page.getByRole("radio", { name: "English" }).check();
  await button(page, "Close").click();
  await expect(page).toHaveTitle("2048 · Sutja");
  expect(await board(page)).toEqual(before);
  await page.goto("baseball/");
  await expect(button(page, "Yes")).toBeVisible();
  await page.goto("baseball/?lang=KO");
  await expect(button(page, "예")).toBeVisible();
});

test.describe("in a browser set to German", () => {
  test.use({ locale: "de-DE" });
  test("the site speaks English", async ({ page }) => {
    await page.goto("baseball/");
    await expect(button(page, "Yes")).toBeVisible();
  });
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  const [light, dark] = ["rgb(247, 245, 239)", "rgb(16, 21, 31)"];
  await page.goto("./");
  await expect(page.locator("html")).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", dark);
  await button(page, "설정").click();
  await page.getByRole("radio", { name: "밝게" }).check();
  await page.goto("2048/");
  await expect(page.locator("html")).toHaveCSS("background-color", light);
});

test("Help explains each game, and a tap beside it closes it", async ({ page }) => {
  // Each has its own spot on the backdrop, since a quick second tap on one would be ignored.
  for (const [path, words, y] of [
    ["baseball/", "스트라이크", 5],
    ["2048/", "타일", 50],
  ] as const) {
    await page.goto(path);
    await button(page, "도움말").press("Enter");
    await expect(page.getByRole("dialog")).toContainText(words);
    await page.mouse.click(5, y);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

for (const query of [
  "size=99",
  "size=<b>x</b>",
  `seed=${"a".repeat(201)}`,
  "position=2,2",
  "day=2999-01-01",
  "lang=xx",
  "beat=-1",
]) {
  test(`2048 names the bad query ${query.slice(0, 20)} and plays`, async ({ page }) => {
    await open2048(page, query);
    await expect(page.getByRole("alert")).toContainText(query.slice(0, 20));
    await slide(page, "LDRU");
    await expect(button(page, "되돌리기")).toBeEnabled();
    await button(page, "알림 닫기").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("baseball names each bad rule and keeps the good ones", async ({ page }) => {
  await startBaseball(page, "length=9&digits=2-7&outs=maybe&tries=%EF%BC%95&seed=%FF");
  await expect(page.getByRole("alert")).toContainText(["length=9", "digits=2-7", "outs=maybe"]);
  await guess(page, ["1234"]);
  await expect(page.getByText("시도 1 / 5")).toBeVisible();
});

test("a browser without WebAssembly gets a sentence", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  for (const path of ["./", "baseball/", "2048/"]) {
    await page.goto(path);
    await expect(page.getByRole("alert")).toContainText("WebAssembly");
  }
});

test("a failed download gets a sentence", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("2048/");
  await expect(page.getByRole("alert")).toContainText("불러오지 못했어요");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a sentence says what is missing", async ({ page }) => {
    await page.goto("2048/");
    await expect(page.locator("noscript p").first()).toBeVisible();
    expect(await page.locator("noscript p").allInnerTexts()).toEqual([
      expect.stringContaining("JavaScript를 켜"),
      expect.stringContaining("needs JavaScript"),
    ]);
  });
});

test("a missing page says so and leads home", async ({ page, site }) => {
  expect((await page.goto("no/such/page"))!.status()).toBe(404);
  await page.getByRole("link", { name: "홈으로 가기" }).click();
  await expect(page).toHaveURL(site);
});

for (const path of ["baseball/", "2048/"]) {
  test(`${path} takes at most 200 KB from home to its first move, in gzip`, async ({
    page,
    request,
  }) => {
    // The page's own requests: the offline cache and the extras come when the page is idle.
    const urls = new Set<string>();
    page.on("requestfinished", (made) => urls.add(made.url()));
    await page.route(/-extras\./, (extras) => extras.abort());
    await page.goto("./");
    await expect(button(page, "설정")).toBeVisible();
    if (path === "2048/") {
      await open2048(page);
      await slide(page, "LDRU");
      await expect(button(page, "되돌리기")).toBeEnabled();
    } else {
      await startBaseball(page, "seed=a");
      await guess(page, ["1234"]);
      await expect(cards(page)).toHaveCount(1);
    }
    const bodies = [...urls].map(async (url) => (await request.get(url)).body());
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.length).toBeGreaterThan(3);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
  });
}

test("the idle server stays under 30 MB", async ({ request }) => {
  test.skip(process.platform !== "linux", "reads /proc");
  const server = await serve();
  await request.get(`${server.url}2048/`);
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  server.stop();
  expect(Number(/VmRSS:\s*(\d+)/.exec(status)![1])).toBeLessThan(30_000);
});
