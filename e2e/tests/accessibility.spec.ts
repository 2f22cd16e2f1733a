import axe from "axe-core";
import { DESKTOP, PHONE, SMALL_PHONE } from "../support/browser";
import { misses, secretOf } from "../support/native";
import { button, cards, guess, open2048, slide, startBaseball } from "../support/play";
import { WALKS } from "../support/screens";
import { expect, test } from "../support/test";

for (const [colorScheme, lang, viewport] of [
  ["light", "ko", PHONE],
  ["dark", "en", SMALL_PHONE],
  ["dark", "ko", DESKTOP],
] as const) {
  for (const [name, walk] of Object.entries(WALKS)) {
    test(`the screens of ${name} are accessible and fit: ${colorScheme}, ${lang}, ${viewport.width} wide`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await walk(page, lang, async (screen) => {
        await page.evaluate(axe.source);
        const { violations }: axe.AxeResults = await page.evaluate("axe.run()");
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, screen).toEqual([]);
        const spilling = await page
          .locator("html, h1, dialog, .button, .figure, .tile, #guesses, #sides, #judged")
          .evaluateAll((all) =>
            all
              .filter((each) => each.scrollWidth > each.clientWidth + 1)
              .map((each) => each.outerHTML.slice(0, 120)),
          );
        expect.soft(spilling, screen).toEqual([]);
      });
    });
  }
}

test("ten guesses fit above the keypad, and on a small phone only the list scrolls", async ({
  page,
}) => {
  const overflow = (selector: string) =>
    page.locator(selector).evaluate((each) => each.scrollHeight - each.clientHeight);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startBaseball(page, "seed=fit&tries=11");
  await guess(page, misses(secretOf("seed=fit"), "near").slice(0, 10));
  await expect(cards(page)).toHaveCount(10);
  expect([await overflow("html"), await overflow("#guesses")]).toEqual([0, 0]);
  await page.setViewportSize(SMALL_PHONE);
  expect(await overflow("html")).toBe(0);
  expect(await overflow("#guesses")).toBeGreaterThan(0);
  await expect(button(page, "던지기")).toBeInViewport({ ratio: 1 });
});

test("on a wide screen the guesses stand beside the keypad", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await startBaseball(page, "seed=fit");
  await guess(page, ["1234"]);
  const [keypad, card] = [
    await page.locator("#keypad").boundingBox(),
    await cards(page).boundingBox(),
  ];
  expect(card!.x).toBeGreaterThan(keypad!.x + keypad!.width);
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
