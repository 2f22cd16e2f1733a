// From a saved file to the page that shows it, under `scripts/dev`. It edits the working tree, and puts it back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { type Page, expect, test } from "@playwright/test";
import { REPOSITORY } from "../support/hosts";
import { median } from "./report";

const ROUNDS = 5;
const PORT = "2050";
/** Longer than the server takes to rebuild itself after a change. */
const REST_MILLIS = 20_000;

interface Edit {
  file: string;
  from: string;
  /** What replaces it, with the round's number for `@`. */
  to: string;
  /** Is true in the page once that shows. */
  shows: string;
}

const EDITS: Record<string, Edit> = {
  "a style": {
    file: "style.css",
    from: "cursor: grab;",
    to: "cursor: grab; order: @;",
    shows: "getComputedStyle(document.querySelector('#board-area') ?? document.body).order == @",
  },
  "a word": {
    file: "../words.rs",
    from: '"Directions"',
    to: '"Directions @"',
    shows: "document.querySelector('#directions')?.ariaLabel == 'Directions @'",
  },
  "a view": {
    file: "view.rs",
    from: "#new-game",
    to: '#new-game title="@"',
    shows: "document.querySelector('#new-game')?.title == @",
  },
  "a compile error": {
    file: "view.rs",
    from: "lang.hint()",
    to: "lang.hint_@()",
    shows: "document.querySelector('#compile-errors')?.textContent.includes('hint_@')",
  },
};

async function secondsUntil(page: Page, shows: string): Promise<number> {
  const started = performance.now();
  // The page may be reloading.
  const look = () => page.evaluate(shows).catch(() => false);
  await expect.poll(look, { intervals: [100], timeout: 120_000 }).toBe(true);
  return Math.round((performance.now() - started) / 100) / 10;
}

async function timeEdit(page: Page, { file, from, to, shows }: Edit): Promise<number[]> {
  const path = join(REPOSITORY, "crates/app/src/games/twenty48/play", file);
  const original = readFileSync(path, "utf8");
  expect(original, `${file} has the text to edit`).toContain(from);
  const times = [];
  try {
    for (let round = 1; round <= ROUNDS; round++) {
      await setTimeout(REST_MILLIS);
      writeFileSync(path, original.replace(from, to.replace("@", `${round}`)));
      times.push(await secondsUntil(page, shows.replace("@", `${round}`)));
    }
  } finally {
    writeFileSync(path, original);
  }
  return times;
}

test("a saved change reaches the page", async ({ page }) => {
  const dev = spawn(join(REPOSITORY, "scripts/dev"), {
    env: { ...process.env, PORT },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  try {
    await once(createInterface(dev.stdout), "line");
    await page.goto(`http://127.0.0.1:${PORT}/2048/?lang=en`);
    const rows: Record<string, object> = {};
    for (const [name, edit] of Object.entries(EDITS)) {
      const times = await timeEdit(page, edit);
      rows[name] = { "median, s": median(times), "worst, s": Math.max(...times) };
    }
    const mended =
      "!document.querySelector('#compile-errors') && !!document.querySelector('#hint')";
    rows["mending it"] = { "median, s": await secondsUntil(page, mended) };
    console.table(rows);
  } finally {
    process.kill(-dev.pid!);
  }
});
