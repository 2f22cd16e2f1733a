// `MONKEY_MINUTES=60` goes on with further seeds for that long, and `MONKEY_SEED` sets the first.
import { readdirSync, rmSync } from "node:fs";
import { Monkey, PLACES } from "../monkey/monkey";
import { DESKTOP, PHONE } from "../support/browser";
import { duelByApi } from "../support/duel";
import { exportSite } from "../support/hosts";
import { roomByApi } from "../support/room";
import { expect, test } from "../support/test";

const STEPS = 150;
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const MILLIS = 60_000 * Number(process.env.MONKEY_MINUTES ?? 0);
/** More than fit in the time. */
const SEEDS = 2 + MILLIS / 5000;
/** The browser's own notes on a network that is off, or a call that the referee refused. */
const EXPECTED = /ERR_INTERNET_DISCONNECTED|status of (409|422)/;

// Set before the workers start, so that they all share it.
process.env.MONKEY_ENDS ??= String(Date.now() + MILLIS);

test("the monkey knows every page", () => {
  const folder = exportSite();
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const pages = files.filter((file) => file.endsWith("/index.html"));
  expect(PLACES).toEqual(
    expect.arrayContaining(pages.map((file) => file.replace("index.html", ""))),
  );
});

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test.describe(() => {
    test.use({ viewport: seed % 4 ? PHONE : DESKTOP });
    test.skip(() => MILLIS > 0 && Date.now() > Number(process.env.MONKEY_ENDS), "time is up");

    test(`monkey ${seed} loses nothing`, async ({ page, context, site }) => {
      test.slow();
      const errors: string[] = [];
      context.on("console", (message) => {
        if (message.type() === "error" && !EXPECTED.test(message.text())) {
          errors.push(`${message.text()} ${message.location().url}`);
        }
      });
      // Without its cache, going offline would only show the browser's own page.
      await page.goto("./");
      await page.evaluate(() => navigator.serviceWorker.ready);
      const duel = await duelByApi(site, ["", ""], ["5678"]);
      const room = await roomByApi(site, { game: seed % 2 ? "baseball" : "2048" }, [""]);
      await room.direct("rounds", { round: 1 });
      const monkey = new Monkey(seed, context, [duel.seat(1), room.seat(0)]);
      try {
        await monkey.visit();
        await monkey.ledger.look(page);
        for (let step = 0; step < STEPS && !errors.length; step++) await monkey.step();
        await monkey.finish();
        expect(errors).toEqual([]);
      } catch (fault) {
        console.log(monkey.story.slice(-25).join("\n"));
        throw fault;
      }
      const { returns, claims } = monkey.ledger.counts;
      console.log(`monkey ${seed}: ${returns} returns to a game, ${claims} games in backups`);
    });
  });
}
