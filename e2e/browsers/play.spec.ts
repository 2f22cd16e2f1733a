import { By } from "selenium-webdriver";
import { postToDuels } from "../support/duel";
import {
  ask,
  baseballPuzzle,
  golden,
  movesOf,
  puzzle2048,
  record,
  replay,
  secretOf,
} from "../support/native";
import { expect, test } from "./test";

test("baseball is played to its end through a reload, with a hint and a review", async ({
  tab,
}) => {
  const secret = secretOf("seed=win");
  const swapped = secret.slice(0, 2) + secret[3] + secret[2];
  await tab.startBaseball("seed=win");
  await tab.guess(swapped);
  await tab.see("#guesses li", `${swapped} 2스트라이크 2볼`);
  await tab.driver.navigate().refresh();
  await tab.see("#guesses li", swapped);
  await tab.press("힌트");
  await tab.see("#secrets-left", "6");
  for (const key of ["메모", "첫째 자리: 1, 가능", "첫째 자리: 1, 없음"]) await tab.press(key);
  await tab.see("#notes .certain", "1");
  for (const key of ["메모", ...secret, "던지기"]) await tab.press(key);
  await tab.see("#result", "총 2번만에 성공");
  await expect.poll(() => tab.texts("#result-figures strong")).not.toContain("…");
  await tab.press("공유");
  await tab.see("#picture img[src^='data:image/png']");
  await tab.press("닫기");
  await tab.press("결과 보기");
  await tab.press("복기");
  await tab.see("#judged li", swapped);
});

test("2048 is played to its end through a reload", async ({ tab }) => {
  const text = golden("1/2048-lost.record");
  const [early, late] = [movesOf(text).slice(0, 20), movesOf(text).slice(20)];
  const halfway = replay(record("game=2048&size=3&seed=golden", early)).board.flat();
  await tab.open2048("size=3&seed=golden");
  await tab.slide(early);
  await expect.poll(tab.board).toEqual(halfway);
  await tab.driver.navigate().refresh();
  await expect.poll(tab.board).toEqual(halfway);
  await tab.slide(late);
  await tab.see("#result", `${replay(text).score}점`);
  expect(await tab.board()).toEqual(replay(text).board.flat());
});

test("2048's hint and review are the native coach's", async ({ tab }) => {
  const position = "2,4,8,16/0,0,2,4/0,0,0,0/0,512,1024,2";
  const { best } = ask<{ coach: { best: string } }>(["2048", "hint", position]).coach;
  await tab.open2048(`position=${position}`);
  await tab.press("힌트");
  await tab.see(`#directions .${best}[data-grade=best]`);
  const { accuracy } = ask<{ accuracy: number }>(["review", "-"], golden("1/2048-won.record"));
  await tab.open(`review/#${golden("1/2048-won.link").split("#")[1]}`);
  await tab.see("#course b", `정확도 ${accuracy}`);
});

test("a level and a seed give the native puzzles", async ({ tab }) => {
  await tab.open("practice/baseball/?level=5&seed=숫자");
  await tab.see("#entry input");
  await tab.guess(baseballPuzzle(5, "숫자").answer);
  await tab.see("#said", "정답이에요");
  const { board, answer } = puzzle2048(5, "숫자");
  await tab.open("practice/2048/?level=5&seed=숫자");
  await expect.poll(tab.board).toEqual(board.split(/[ /]/).map(Number));
  expect(await tab.run(() => document.getElementById("board")!.clientWidth)).toBeGreaterThan(200);
  await tab.slide(answer[0].toUpperCase());
  await tab.see("#said", "좋아요");
});

test("a duel is made, followed live and won", async ({ tab, site }) => {
  await tab.open("duel/");
  await tab.see("#secret");
  await tab.driver.findElement(By.id("secret")).sendKeys("1234");
  await tab.press("대결 만들기");
  await tab.see("#qr");
  const id = new URL(await tab.driver.getCurrentUrl()).searchParams.get("id");
  const { token } = await postToDuels(site, `/${id}/join`, { secret: "9876" });
  await tab.see("#turn", "내 차례");
  await tab.guess("9876");
  await tab.see("#own li", "9876");
  await postToDuels(site, `/${id}/guesses`, { turn: 1, guess: "1243" }, token);
  await tab.see("#other li", "1243 2S2B");
  await tab.see("#result", "이겼어요");
});
