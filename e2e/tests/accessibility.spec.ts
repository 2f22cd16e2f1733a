import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { DESKTOP, PHONE, SMALL_PHONE } from "../support/browser";
import { layoutFaults } from "../support/layout";
import { golden, misses, secretOf } from "../support/native";
import {
  button,
  cards,
  guess,
  guessInput,
  importBackup,
  mark,
  open2048,
  slide,
  startBaseball,
} from "../support/play";
import { WALKS } from "../support/screens";
import { expect, test } from "../support/test";

interface Setting {
  lang: "ko" | "en";
  sizes: { width: number; height: number }[];
  media?: Parameters<Page["emulateMedia"]>[0];
  font?: number;
}

const DARK = { colorScheme: "dark" } as const;
const PHONE_ON_ITS_SIDE = { width: 568, height: 280 };
const ZOOMED = { width: 320, height: 256 };

async function expectNoViolations(page: Page, screen: string) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Describing all that passed, and handing it over, is slow.
  const violations: axe.Result[] = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, screen).toEqual([]);
}

/** How people look at the site. Screens are walked at the first size, and must fit them all. */
const SETTINGS: Record<string, Setting> = {
  "a phone": { lang: "ko", sizes: [PHONE] },
  "a small, dark phone": { lang: "en", media: DARK, sizes: [SMALL_PHONE, PHONE_ON_ITS_SIDE] },
  "a dark desktop": { lang: "ko", media: DARK, sizes: [DESKTOP] },
  "forced colours": { lang: "ko", media: { forcedColors: "active" }, sizes: [PHONE] },
  "400% zoom": { lang: "ko", sizes: [ZOOMED, { width: 320, height: 180 }] },
  "a 32 px font": { lang: "en", font: 32, sizes: [DESKTOP, PHONE] },
};

async function adopt(page: Page, { media, font = 16, sizes }: Setting) {
  await page.setViewportSize(sizes[0]);
  await page.emulateMedia({ ...media, reducedMotion: "reduce" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
}

for (const [name, setting] of Object.entries(SETTINGS)) {
  for (const [screens, walk] of Object.entries(WALKS)) {
    test(`the screens of ${screens} are accessible and fit, with ${name}`, async ({ page }) => {
      await adopt(page, setting);
      await walk(page, setting.lang, async (screen) => {
        await expect(page.locator("html")).toHaveCSS("font-size", `${setting.font ?? 16}px`);
        await expectNoViolations(page, screen);
        for (const size of setting.sizes.toReversed()) {
          await page.setViewportSize(size);
          const where = `${screen} at ${size.width}×${size.height}`;
          expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
        }
      });
    });
  }
}

for (const name of ["forced colours", "400% zoom", "a 32 px font"]) {
  test(`both games are played by touch with ${name}`, async ({ page }) => {
    await adopt(page, SETTINGS[name]);
    const secret = secretOf("seed=fit");
    await startBaseball(page, "seed=fit");
    await guess(page, misses(secret, "near").slice(0, 2), "touch");
    for (const card of [cards(page).nth(1), cards(page).nth(0)]) {
      await card.scrollIntoViewIfNeeded();
      await expect(card).toBeInViewport({ ratio: 0.95 });
    }
    await guess(page, [secret], "touch");
    await expect(page.getByRole("dialog")).toContainText("총 3번만에 성공");

    await open2048(page, "position=1024,0,0,1024/0,0,0,0/0,0,0,0/0,0,0,0");
    await page.getByRole("table").scrollIntoViewIfNeeded();
    await expect(page.getByRole("table")).toBeInViewport({ ratio: 0.95 });
    await button(page, "왼쪽").tap();
    await expect(page.getByRole("dialog")).toContainText("2048 완성!");
  });
}

test("in forced colours, whatever has a meaning shows it", async ({ page }) => {
  await adopt(page, SETTINGS["forced colours"]);
  const look = async (part: Locator) => (await part.screenshot()).toString("base64");
  /** Draws one element in each state, and expects no two pictures to be alike. */
  const expectDistinct = async (selector: string, attribute: string, states: string[]) => {
    const part = page.locator(selector).first();
    const element = (await part.elementHandle())!;
    const pictures = new Set<string>();
    for (const state of states) {
      // The page can draw itself again at any time, which undoes the state.
      await expect(async () => {
        await element.evaluate(
          (each, [name, value]) => each.setAttribute(name, value),
          [attribute, state],
        );
        const picture = await element.screenshot();
        expect(await element.getAttribute(attribute)).toBe(state);
        pictures.add(picture.toString("base64"));
      }).toPass();
    }
    expect.soft(pictures.size, selector).toBe(states.length);
  };
  const expectDrawn = async (selector: string) => {
    const part = page.locator(selector).first();
    const drawn = await look(part);
    // Unlike a style, an animation outlasts a redraw.
    await part.evaluate((each) => void each.animate({ opacity: 0 }, { fill: "forwards" }));
    expect.soft(drawn === (await look(part)), `${selector} is invisible`).toBe(false);
  };

  await startBaseball(page, "seed=fit");
  await guess(page, misses(secretOf("seed=fit"), "near").slice(0, 1));
  await page.keyboard.type("12");
  await expect.soft(guessInput(page)).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await expectDistinct("#guesses .chips i", "class", ["strike", "ball"]);
  await expectDistinct("#count .lamp", "class", ["lamp", "lamp strike", "lamp ball", "lamp out"]);
  const looks = ["", "is-here", "is-in", "is-not-in", "is-not-here", "is-in is-not-here"];
  await expectDistinct("#guesses .digits span", "class", looks);
  await expectDistinct(
    "#keypad button",
    "class",
    looks.map((look) => `button ${look}`),
  );
  await mark(page);
  await expectDistinct("#note-0-1", "class", ["", "out", "certain"]);
  await expectDistinct("#note-1-1", "class", ["", "certain"]);
  await open2048(page, "position=0,0,0,0/0,0,0,0/0,0,0,0/0,0,2,2");
  await expectDrawn("[role=cell]");
  await page.clock.install();
  await page.goto("daily/");
  await expect(page.locator(".calendar")).toBeVisible();
  // Its countdown would draw the page again, and undo the states.
  await page.clock.pauseAt(Date.now() + 600_000);
  await expectDistinct(".calendar .day", "class", ["day", "day on-time", "day late", "day begun"]);
  const choice = page.locator(".choices label").first();
  const chosen = await look(choice);
  await choice.locator("input").evaluate((input: HTMLInputElement) => (input.checked = false));
  expect(chosen === (await look(choice))).toBe(false);

  await page.clock.resume();

  // A chart is drawn in the reader's ink, whatever the site's own theme.
  await importBackup(page, golden("1/everything.backup"));
  await page.goto("stats/?game=2048");
  const ink = await page.locator("h1").evaluate((each) => getComputedStyle(each).color);
  await expect(page.locator(".bars rect").first()).toHaveCSS("fill", ink);
  await expect(page.locator(".trend .dots").first()).toHaveCSS("stroke", ink);
});

test("on a phone that lies on its side, both games fit without scrolling", async ({ page }) => {
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  for (const open of [open2048, startBaseball]) {
    await open(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(
      PHONE_ON_ITS_SIDE.height,
    );
  }
});

test("ten guesses fit above the keypad with the notes folded, and on a small phone only the list scrolls", async ({
  page,
}) => {
  const overflow = (selector: string) =>
    page.locator(selector).evaluate((each) => each.scrollHeight - each.clientHeight);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startBaseball(page, "seed=fit&tries=11");
  await guess(page, misses(secretOf("seed=fit"), "near").slice(0, 10));
  await expect(cards(page)).toHaveCount(10);
  await button(page, "메모").tap();
  expect([await overflow("html"), await overflow("#guesses")]).toEqual([0, 0]);
  await page.setViewportSize(SMALL_PHONE);
  expect(await overflow("html")).toBe(0);
  expect(await overflow("#guesses")).toBeGreaterThan(0);
  await expect(button(page, "던지기")).toBeInViewport({ ratio: 1 });
});

test("every tile has a colour of its own, and a long score moves nothing", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const tiles = [...Array.from({ length: 34 }, (_, cell) => 2 ** (cell + 1)), 2 ** 22, 2 ** 22];
  await open2048(page, `size=6&position=${tiles}`);
  const colours = await page
    .locator(".tile")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  expect(new Set(colours).size).toBe(34);
  const place = await page.getByRole("table").boundingBox();
  await slide(page, "L");
  await expect(page.getByRole("group", { name: "점수" })).toContainText("8,388,608");
  expect(await page.getByRole("table").boundingBox()).toEqual(place);
});

test("Tab reaches every control of both games", async ({ page }) => {
  for (const open of [
    () => open2048(page).then(() => slide(page, "LD")),
    () => startBaseball(page),
  ]) {
    await open();
    await expect(page.locator("#tip")).toBeVisible();
    const controls = await page.locator("a, button:enabled, input").count();
    const reached = new Set<string>();
    for (let step = 0; step <= controls + 1; step++) {
      await page.keyboard.press("Tab");
      reached.add(
        await page.evaluate(
          () => document.activeElement!.closest("a, button, input")?.outerHTML ?? "",
        ),
      );
    }
    reached.delete("");
    expect(reached.size).toBe(controls);
  }
});
