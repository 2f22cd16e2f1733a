import { golden, misses, movesOf, replay, secretOf } from "../support/native";
import {
  board,
  button,
  cards,
  guess,
  open2048,
  score,
  slide,
  startBaseball,
} from "../support/play";
import { expect, test } from "../support/test";

for (const hand of ["keyboard", "touch"] as const) {
  test.describe(`by ${hand} @every-host`, () => {
    test("baseball is won, and played again without the question", async ({ page }) => {
      const secret = secretOf("seed=win");
      await page.goto("./");
      await page.getByRole("link", { name: "숫자야구 시작하기" }).click();
      await expect(page.getByRole("heading", { name: "숫자야구를 시작할까요?" })).toBeVisible();
      await startBaseball(page, "seed=win");
      const swapped = secret.slice(0, 2) + secret[3] + secret[2];
      await guess(page, [swapped, secret], hand);

      await expect(page.getByRole("dialog")).toContainText(/홈런!.*총 2번만에 성공/);
      await button(page, "닫기").click();
      await expect(cards(page)).toHaveText([`2 ${secret} 홈런!`, `1 ${swapped} 2스트라이크 2볼`]);
      await button(page, "결과 보기").click();
      await button(page, "다시 하기").click();
      await expect(page.getByText("시도 0 / 10")).toBeVisible();
      await expect(cards(page)).toHaveCount(0);
      expect(page.url()).not.toContain("seed");
    });

    test("baseball is lost on the third out", async ({ page }) => {
      const secret = secretOf("seed=outs");
      await startBaseball(page, "seed=outs");
      await guess(page, misses(secret, "outs").slice(0, 3), hand);
      await expect(page.getByRole("dialog")).toContainText(`삼진 아웃답은 ${secret}`);
      await page.keyboard.press("Escape");
      await expect(cards(page)).toHaveText([/아웃$/, /아웃$/, /아웃$/]);
    });

    test("baseball is lost after the last try, which is scored", async ({ page }) => {
      const secret = secretOf("seed=tries");
      await startBaseball(page, "seed=tries");
      await guess(page, misses(secret, "near").slice(0, 10), hand);
      await expect(page.getByRole("dialog")).toContainText(`기회를 모두 썼어요답은 ${secret}`);
      await page.keyboard.press("Escape");
      await expect(cards(page).first()).toHaveText(/^10 \d{4} \d스트라이크 \d볼$/);
    });

    test("2048 is won, once, and goes on", async ({ page }) => {
      // A thousand swipes take a minute, so the finger plays the end of a game.
      const text = golden(hand === "keyboard" ? "1/2048-won.record" : "1/2048-position.record");
      const position = /position: (.*);/.exec(text)?.[1] ?? "";
      await open2048(page, `seed=golden&position=${position}`);
      await slide(page, movesOf(text), hand);

      await expect(page.getByRole("dialog")).toContainText("2048 완성!");
      await button(page, "계속하기").click();
      expect(await board(page)).toEqual(replay(text).board);
      expect(await score(page)).toBe(replay(text).score);
      await button(page, "되돌리기").click();
      await slide(page, movesOf(text).slice(-1) + "LDRU", hand);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      expect(await board(page)).not.toEqual(replay(text).board);
    });

    test("2048 is lost, and the loss can be undone", async ({ page }) => {
      const text = golden("1/2048-lost.record");
      await open2048(page, "size=3&seed=golden");
      await slide(page, movesOf(text), hand);

      const dialog = page.getByRole("dialog");
      await expect(dialog).toContainText(`게임 오버${replay(text).score}점`);
      await dialog.getByRole("button", { name: "되돌리기" }).click();
      expect((await board(page)).flat()).not.toEqual(replay(text).board.flat());
      await slide(page, movesOf(text).slice(-1), hand);
      await button(page, "다시 하기").click();
      await expect.poll(async () => (await board(page)).flat().filter(Boolean).length).toBe(2);
      expect(await board(page)).toHaveLength(3);
    });
  });
}

test("the plain host is not a secure context @every-host", async ({ page, hosting }) => {
  await page.goto("./");
  expect(await page.evaluate(() => isSecureContext)).toBe(hosting !== "plain-http");
});
