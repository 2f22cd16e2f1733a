// Draws the app's icons, its link preview and the README's screenshots.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { PHONE } from "../support/browser";
import { REPOSITORY } from "../support/hosts";
import { golden, movesOf, secretOf } from "../support/native";
import { figure, guess, open2048, slide, startBaseball, tilesShown } from "../support/play";
import { roomByApi } from "../support/room";
import { expect, test } from "../support/test";

const PICTURES = join(REPOSITORY, "crates/app/pictures");
const SCREENSHOTS = join(REPOSITORY, "docs/screenshots");
const ICON = readFileSync(join(PICTURES, "icon.svg"), "utf8");

async function draw(page: Page, name: string, width: number, height: number, content: string) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<body style="margin:0;height:100vh;display:flex;gap:24px;align-items:center;
    justify-content:center;background:#0b6b4b;color:#fff;font-family:'Noto Sans CJK KR',sans-serif">${content}`);
  await page.screenshot({ path: join(PICTURES, name) });
}

const shoot = (page: Page, name: string) =>
  page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });

test("icons and preview", async ({ page }) => {
  const icon = (side: number) => ICON.replace("<svg", `<svg width="${side}" height="${side}"`);
  for (const side of [192, 512]) await draw(page, `icon-${side}.png`, side, side, icon(side));
  const words = `<div style="padding-right:80px"><b style="font-size:128px">숫자놀이</b>
    <div style="font-size:44px">숫자야구와 2048 · Sutja</div></div>`;
  await draw(page, "preview.png", 1200, 630, icon(420) + words);
});

test.describe("screenshots", () => {
  test.use({ viewport: PHONE, deviceScaleFactor: 1.5, reducedMotion: "reduce" });

  test("of a session of play", async ({ page }) => {
    const daily = secretOf("day=2026-03-05");
    await page.clock.setFixedTime("2026-03-05T03:00:00Z");
    await startBaseball(page, "day=today");
    await guess(page, ["1234", "5678", "2591", "3942", daily]);
    await expect(figure(page, "실력")).toContainText(/\d/);

    // The secret is 7612.
    await startBaseball(page, "seed=golden");
    await guess(page, ["1234", "3458", "7259", "7961"]);
    for (const cell of [
      "0-3",
      "0-4",
      "0-5",
      "0-8",
      "0-1",
      "0-1",
      "0-2",
      "0-2",
      "2-2",
      "1-7",
      "1-7",
    ])
      await page.locator(`#note-${cell}`).click();
    await page.keyboard.type("7");
    await page.locator("#slots button").last().click();
    await page.keyboard.type("2");
    await shoot(page, "baseball");

    await page.emulateMedia({ colorScheme: "dark" });
    await open2048(page, "seed=golden&lang=en");
    await slide(page, movesOf(golden("1/2048-won.record")).slice(0, 900));
    await page.goto(`review/?lang=en#${golden("1/2048-won.link").split("#")[1]}`);
    await page.locator("#graph").waitFor();
    await shoot(page, "2048");
    await page.goto("practice/2048/?level=3&seed=a&lang=en");
    await tilesShown(page);
    await shoot(page, "puzzle");

    await page.emulateMedia({ colorScheme: "light" });
    await page.goto("./");
    await page.locator("#waiting .row").first().waitFor();
    await shoot(page, "home");
  });

  test("of a room", async ({ page, site }) => {
    const room = await roomByApi(
      site,
      { game: "baseball", rounds: 1, lang: "ko" },
      Array(12).fill(""),
    );
    await room.direct("rounds", { round: 1, secret: "7612" });
    const way = ["1234", "3458", "7259", "7961", "7162", "7621", "7612"];
    for (const [player, skipped] of [3, 4, 2, 1, 1, 0, 1, 0, 1, 0].entries()) {
      await room.guess(player, way.slice(skipped));
    }
    await room.direct("end", { round: 1 });
    await page.goto(room.seat(0));
    await page.locator("#podium li").first().waitFor();
    await shoot(page, "room");
  });
});
