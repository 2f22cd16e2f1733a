import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { PLACES } from "../monkey/monkey";
import { exportSite, hostFolder, serve } from "../support/hosts";
import { board, button, cards, expectBoard, guess, slide, tilesShown } from "../support/play";
import { cached, laterRelease, releaseOf, update } from "../support/releases";
import { expect, test } from "../support/test";

const releasesKept = (page: Page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("sutja ")));
const cacheCount = async (page: Page) => (await releasesKept(page)).length;

for (const hosting of ["serve", "export"]) {
  test(`after one page, every screen opens with the ${hosting} host gone`, async ({ page }) => {
    const folder = exportSite();
    const host = await (hosting === "serve" ? serve() : hostFolder(() => folder, "/games/"));
    await page.goto(host.url);
    await cached(page);
    host.stop();
    rmSync(folder, { recursive: true });

    await page.goto(`${host.url}2048?size=5`);
    await tilesShown(page);
    await slide(page, "LDRU");
    await page.goto(`${host.url}baseball/index.html?day=today`);
    await button(page, "예").click();
    await guess(page, ["1234"]);
    await expect(cards(page)).toHaveCount(1);
    for (const path of PLACES) {
      await page.goto(host.url + path);
      await expect(button(page, "설정")).toBeVisible();
    }
    await page.goto(`${host.url}calculator/?g1=1234&r1=1S1B`);
    await expect(page.locator("#best-guess")).toBeVisible();
  });
}

test("the 2048 coach's data comes only when asked for, and then with each release", async ({
  page,
  context,
}) => {
  const folders = [exportSite()];
  const host = await hostFolder(() => folders.at(-1)!, "/games/");
  const downloads: string[] = [];
  context.on("request", (request) => {
    if (/worker-2048.*\.wasm$|\.network$/.test(request.url())) downloads.push(request.url());
  });
  const hint = async () => {
    await page.goto(`${host.url}2048/`);
    await tilesShown(page);
    await button(page, "힌트").click();
    await expect(page.locator("#directions .grade").first()).toBeVisible();
  };
  for (const path of ["", "practice/", "practice/2048/", "stats/", "2048/"]) {
    await page.goto(host.url + path);
    await cached(page);
  }
  await tilesShown(page);
  await slide(page, "LDRU");
  expect(downloads).toEqual([]);

  await hint();
  expect(downloads).not.toEqual([]);
  await context.setOffline(true);
  await hint();
  await context.setOffline(false);

  folders.push(laterRelease("next"));
  await expect.poll(() => page.evaluate(update).then(() => cacheCount(page))).toBe(2);
  host.stop();
  await hint();
  expect(downloads.at(-1)).toContain(".next.wasm");
  await page.goto(`${host.url}practice/2048?mistakes=512,256,128,32/16,8,4,0/2,0,0,0/0,0,2,0`);
  await tilesShown(page);
  await slide(page, "D");
  await expect(page.locator("#tried")).toContainText("구석에서 빠져나왔어요");
  for (const each of folders) rmSync(each, { recursive: true });
});

async function expectAdvice(page: Page, length: number, advice: RegExp | string, site = "") {
  await page.goto(`${site}calculator/?length=${length}`);
  await expect(page.locator("#main")).toContainText(advice, { timeout: 30_000 });
}

test("the baseball coach's book comes when first needed, and without it the coach searches", async ({
  page,
  context,
}) => {
  const downloads: string[] = [];
  context.on("requestfinished", (request) => {
    if (request.url().endsWith(".book")) downloads.push(request.url());
  });
  for (const path of ["", "practice/", "practice/baseball/", "stats/", "baseball/"]) {
    await page.goto(`./${path}`);
    await cached(page);
  }
  await button(page, "예").click();
  await guess(page, ["1234"]);
  expect(downloads).toEqual([]);

  await context.setOffline(true);
  await expectAdvice(page, 4, /최선의 수\s*앞으로 평균 4.93번/);
  await expectAdvice(page, 5, /추천하는 수 \(추정\)/);
  await context.setOffline(false);
  await expectAdvice(page, 5, /최선의 수\s*앞으로 평균 5.41번/);
  const asked = downloads.length;
  await context.setOffline(true);
  await expectAdvice(page, 5, /최선의 수\s*앞으로 평균 5.41번/);
  expect(asked).toBeGreaterThan(0);
  expect(downloads).toHaveLength(asked);
});

test("a damaged or stalled book is done without, and asked for again on the next page", async ({
  page,
  context,
}) => {
  const folder = exportSite();
  const name = readdirSync(join(folder, "assets")).find((each) => each.endsWith(".book"))!;
  const file = join(folder, "assets", name);
  const sound = readFileSync(file);
  const host = await hostFolder(() => folder, "/", "max-age=3600");

  await context.route("**/*.book", () => {});
  await expectAdvice(page, 5, "(추정)", host.url);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  writeFileSync(file, sound.subarray(1));
  await expectAdvice(page, 5, "(추정)", host.url);
  writeFileSync(file, sound);
  await expectAdvice(page, 5, "최선의 수", host.url);
  host.stop();
  rmSync(folder, { recursive: true });
});

test("a new release takes over whole, on a later load", async ({ page, context }) => {
  const [first, next] = [exportSite(), laterRelease("next")];
  let folder = first;
  const host = await hostFolder(() => folder, "/games/");
  await page.goto(`${host.url}2048/`);
  await cached(page);
  const before = await releaseOf(page);

  // The host is half-way through the upload: new worker and modules, old pages.
  cpSync(join(next, "assets"), join(first, "assets"), { recursive: true });
  cpSync(join(next, "service-worker.js"), join(first, "service-worker.js"));
  rmSync(join(first, "service-worker.js.br"));
  expect(await page.evaluate(update)).toBe("redundant");
  await page.reload();
  await tilesShown(page);
  expect(await releaseOf(page)).toBe(before);

  folder = next;
  await expect.poll(() => page.evaluate(update).then(() => cacheCount(page))).toBe(2);
  host.stop();
  await slide(page, "LDRU");
  expect(await releaseOf(page)).toBe(before);

  const later = await context.newPage();
  const modules: string[] = [];
  later.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await later.goto(`${host.url}2048/`);
  await expectBoard(later, await board(page));
  expect(await releaseOf(later)).not.toBe(before);
  await expect
    .poll(() => modules)
    .toEqual([
      expect.stringContaining(".next.wasm"),
      expect.stringMatching(/extras.*\.next\.wasm/),
    ]);
  for (const each of [first, next]) rmSync(each, { recursive: true });
});

test("an old release stays while its page is open, and the one before the newest always", async ({
  page,
  context,
}) => {
  const folders = [exportSite()];
  const host = await hostFolder(() => folders.at(-1)!, "/games/");
  await page.goto(`${host.url}2048/`);
  await cached(page);
  for (const name of ["second", "third"]) {
    // Its modules are the first release's, so fetching one does not show that a page is new.
    folders.push(exportSite("--public-url", `https://${name}.example/`));
    await expect
      .poll(() => page.evaluate(update).then(() => cacheCount(page)))
      .toBe(folders.length);
  }
  await button(page, "힌트").click();
  await expect(page.locator("#directions .grade").first()).toBeVisible();
  host.stop();

  const later = await context.newPage();
  await later.goto(`${host.url}2048/`);
  await tilesShown(later);
  const newest = await releasesKept(later);
  expect(newest).toHaveLength(3);
  await page.close();
  await expect.poll(() => later.reload().then(() => releasesKept(later))).toEqual(newest.slice(1));
  for (const each of folders) rmSync(each, { recursive: true });
});

test("the browser finds the site installable", async ({ page, context }) => {
  await page.goto("./");
  await cached(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const icon of JSON.parse(data!).icons) {
    const png = await (await page.request.get(new URL(icon.src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icon.sizes);
  }
});
