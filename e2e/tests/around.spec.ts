// Home, the four tabs and the player's record.
import { DESKTOP } from "../support/browser";
import { golden, secretOf } from "../support/native";
import { button, guess, importBackup, open2048, slide, startBaseball } from "../support/play";
import { saved } from "../support/storage";
import { expect, test } from "../support/test";

const SMALL_ANDROID = { width: 360, height: 640 };

for (const lang of ["ko", "en"]) {
  test(`at 360×640 in ${lang}, home shows today, both games and the tabs at once`, async ({
    page,
  }) => {
    await page.setViewportSize(SMALL_ANDROID);
    await importBackup(page, golden("1/everything.backup"));
    await page.goto(`./?lang=${lang}`);
    await expect(page.locator("#waiting")).toBeAttached();
    const links = page.locator("#daily a, #games a, #tabs a");
    await expect(links).toHaveCount(9);
    for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
    const [games, tabs] = [
      await page.locator("#games").boundingBox(),
      await page.locator("#tabs").boundingBox(),
    ];
    expect(games!.y + games!.height).toBeLessThanOrEqual(tabs!.y);
  });
}

test("the tabs lead to every page, and each page leads back @every-host", async ({
  page,
  site,
}) => {
  const follow = (name: string | RegExp) => page.getByRole("link", { name }).first().press("Enter");
  await page.goto("./");
  for (const [tab, tabPath, link, path] of [
    ["연습", "practice/", /^컴퓨터와 대결/, "computer/"],
    ["연습", "practice/", /^계산기/, "calculator/"],
    ["연습", "practice/", /^분석판/, "analysis/"],
    ["같이 하기", "together/", /^한 기기로 둘이/, "pair/"],
    ["내 기록", "stats/", "달력", "daily/"],
    ["내 기록", "stats/", "지난 게임", "history/"],
    ["내 기록", "stats/", "백업", "backup/"],
  ] as const) {
    await follow(tab);
    await expect(page).toHaveURL(site + tabPath);
    await expect(page.locator("#tabs [aria-current]")).toHaveText(tab);
    await follow(link);
    await expect(page).toHaveURL(new RegExp(`^${site}${path}`));
    await follow(path === "analysis/" ? "뒤로" : tab);
    await expect(page).toHaveURL(site + tabPath);
  }
});

test("home begins a game by the last rules, from its first frame, and a link's do not count", async ({
  page,
}) => {
  await open2048(page);
  await button(page, "새 게임").click();
  await page.getByRole("radio", { name: "5×5" }).check();
  await button(page, "새로 시작").click();
  await expect(page.getByRole("cell")).toHaveCount(25);
  await startBaseball(page, "length=3");
  await guess(page, ["123"]);
  await open2048(page, "size=6&seed=friend");
  await slide(page, "LDRU");
  await saved(page);
  await open2048(page, "size=3");
  await saved(page);

  await page.goto("./");
  await expect(page.locator("#game-2048")).toContainText("5×5");
  await expect(page.locator("#game-baseball")).toContainText("3자리");
  await expect(page.locator("#waiting")).toContainText("6×6");
  await page.addInitScript(() => Object.assign(window, { WebAssembly: undefined }));
  await page.goto("./?lang=en");
  await page.getByRole("link", { name: "2048 Play", exact: true }).click();
  await expect(page).toHaveURL(/2048\/\?size=5&lang=en$/);
});

test("the record says what to do, and then opens on progress", async ({ page }) => {
  await page.goto("stats/");
  await expect(page.locator("#milestones .reached")).toHaveCount(0);
  await page.getByRole("link", { name: "숫자야구 하러 가기" }).click();
  await expect(button(page, "예")).toBeVisible();
  for (const [seed, misses] of [
    ["a", ["1234", "1243", "1324", "1342"]],
    ["b", ["1234"]],
  ] as const) {
    await startBaseball(page, `seed=${seed}`);
    await guess(page, [...misses, secretOf(`seed=${seed}`)]);
    await saved(page);
  }
  await page.goto("stats/");
  const progress = page.locator("#progress-baseball");
  await expect(progress).toContainText(/실력 \d+ 지난 판 · 그 전보다 ▲ \d+/);
  await expect(progress.getByRole("img")).toBeVisible();
  await expect(progress.getByRole("group", { name: "최소 시도" })).toContainText("2");
  await expect(page.locator("#milestones .reached")).toHaveText([/첫 홈런/, /4번 안에 홈런/]);
  await page.goto("./");
  await page.getByRole("link", { name: /지난 판.*총 2번만에 성공/ }).click();
  await expect(page.locator("#judged")).toBeVisible();
});

test("on a wide screen, notes and earlier games stand beside the game", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  const left = async (selector: string) => (await page.locator(selector).boundingBox())!.x;
  await startBaseball(page, "seed=fit");
  await guess(page, ["1234"]);
  const [guesses, keys, notes] = [await left("#guesses"), await left("#pad"), await left("#notes")];
  expect(guesses + 300 < keys && keys + 300 < notes).toBe(true);

  await importBackup(page, golden("1/2048-lost.record"));
  await open2048(page, "size=3");
  await expect(page.locator("#latest a")).toContainText("88점");
  expect(await left("#latest")).toBeLessThan(await left("#board"));
});

test("shortcuts press their buttons and Help lists them, but a letter in a guess is a letter", async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  const opens = async (key: string, title: string) => {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    if (key === "F1")
      await expect(page.locator("#shortcuts")).toContainText(/F2.*새 게임.*F4.*힌트/);
    await page.keyboard.press("Escape");
  };
  await open2048(page, "seed=a");
  for (const key of ["F1", "Shift+?"]) await opens(key, "도움말");
  for (const key of ["F2", "n"]) await opens(key, "새 게임");
  await page.keyboard.press("t");
  await expect(page.locator("[data-grade=best]").first()).toBeVisible();

  await startBaseball(page, "seed=a");
  await page.keyboard.type("n");
  await expect(page.getByRole("alert")).toHaveText("숫자만 입력해주세요.");
  await opens("F1", "도움말");
  await opens("F2", "새 게임");
  await page.keyboard.press("F4");
  await expect(page.locator("#secrets-left")).toBeVisible();
});
