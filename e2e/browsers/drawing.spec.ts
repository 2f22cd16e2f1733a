import { readFileSync } from "node:fs";
import { duelByApi } from "../support/duel";
import { expect, test } from "./test";

test.describe("at 120% zoom", () => {
  test.use({ zoom: 1.2 });

  test("a board fills its place on the screen, and no more", async ({ tab }) => {
    for (const path of [
      "2048/",
      "2048/?size=6",
      "analysis/?position=2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0",
    ]) {
      await tab.open(path);
      await tab.see(".tile");
      const { board, room, type, zoom } = await tab.run(() => {
        const box = (id: string) => document.getElementById(id)!.getBoundingClientRect();
        const tile = document.querySelector<HTMLElement>(".digits-1")!;
        const room = Math.min(box("board-area").width, box("board-area").height);
        return {
          board: box("board").width,
          room,
          type: parseFloat(getComputedStyle(tile).fontSize) / tile.offsetWidth,
          zoom: Math.max(devicePixelRatio, outerWidth / innerWidth),
        };
      });
      expect(zoom).toBeCloseTo(1.2, 1);
      expect(board / room, path).toBeCloseTo(1, 1);
      expect(type, "a digit's share of its tile").toBeGreaterThan(0.45);
      expect(type, "a digit's share of its tile").toBeLessThan(0.55);
    }
  });
});

/** A pixel of the display, from its XWD file. WebDriver's screenshots paint the page anew. */
function pixel(screenFile: string, x: number, y: number): number {
  const image = readFileSync(screenFile);
  const [header, row, colours] = [0, 48, 76].map((offset) => image.readUInt32BE(offset));
  return image.readUIntLE(header + 12 * colours + y * row + 4 * x, 3);
}

test("a duel's cards are painted whole", async ({ tab, launched, site, engine }) => {
  test.skip(engine !== "webkit", "Firefox runs without a display");
  const duel = await duelByApi(site, ["민아"]);
  for (const path of ["duel/", duel.path, duel.seat(0)]) {
    await tab.open("404.html");
    await tab.open(path);
    await tab.see("#terms .field");
    const [x, y] = await tab.run(() => {
      const { left, width, bottom } = document.getElementById("terms")!.getBoundingClientRect();
      return [left + width / 2, bottom - 5 + outerHeight - innerHeight].map(Math.round);
    });
    await expect.poll(() => pixel(launched.screenFile, x, y), path).toBe(0xffffff);
  }
});
