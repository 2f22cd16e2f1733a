// Photographs every screen into the folder that `SCREENS` names, to be looked at side by side.
import { join } from "node:path";
import { DESKTOP, PHONE, SMALL_PHONE } from "../support/browser";
import { WALKS } from "../support/screens";
import { test } from "../support/test";

const folder = process.env.SCREENS;

for (const lang of ["ko", "en"] as const) {
  for (const [name, walk] of Object.entries(WALKS)) {
    test(`every screen of ${name} in ${lang}`, async ({ page }) => {
      test.skip(!folder, "SCREENS must name a folder");
      await walk(page, lang, async (screen) => {
        for (const size of [DESKTOP, SMALL_PHONE, PHONE]) {
          await page.setViewportSize(size);
          for (const colorScheme of ["dark", "light"] as const) {
            await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
            const file = `${screen}.${size.width}.${lang}.${colorScheme}.png`;
            await page.screenshot({ path: join(folder!, file) });
          }
        }
      });
    });
  }
}
