// A walk through every screen and dialog, for checks that apply to them all.
import { type Page, expect } from "@playwright/test";
import { chooseSecret, duelByApi } from "./duel";
import { baseballPuzzle, golden, misses, movesOf, secretOf } from "./native";
import { guess, importBackup, open2048, playOut, slide, startBaseball } from "./play";
import { roomByApi } from "./room";

type Look = (name: string) => Promise<void>;

const LONGEST_NICKNAME = "뷁".repeat(10) + "W".repeat(10);

/** A game as its boards. Its second move, Down, takes the 512 out of its corner. */
export const CORNER_LOST = `512 256 128 32/0 16 8 4/0 0 2 0/0 0 0 0
512 256 128 32/16 8 4 0/2 0 0 0/0 0 2 0
0 2 0 0/512 0 128 0/16 256 4 0/2 8 2 32`;

function steps(page: Page, lang: "ko" | "en", look: Look) {
  const press = (ko: string, en: string) =>
    page
      .getByRole("button", { name: lang === "ko" ? ko : en, exact: true })
      .last()
      .click();
  const see = async (name: string, ready: string) => {
    await expect(page.locator(ready).first()).toBeVisible();
    await look(name);
  };
  const visit = async (name: string, path: string, ready: string) => {
    const [address, fragment] = path.split("#");
    await page.goto(
      `${address}${address.includes("?") ? "&" : "?"}lang=${lang}${fragment ? `#${fragment}` : ""}`,
    );
    await see(name, ready);
  };
  const peek = async (name: string, ko: string, en: string) => {
    await press(ko, en);
    await look(name);
    await page.keyboard.press("Escape");
  };
  return { press, see, visit, peek };
}

export const WALKS = {
  games: walkThroughGames,
  coaches: walkThroughCoaches,
  practice: walkThroughPractice,
  duels: walkThroughDuels,
  rooms: walkThroughRooms,
};

async function walkThroughGames(page: Page, lang: "ko" | "en", look: Look) {
  const { press, see, visit, peek } = steps(page, lang, look);
  await visit("home-new", "./", "#daily");
  await peek("settings", "설정", "Settings");
  await visit("record-empty", "stats/", "#milestones");
  await visit("history-empty", "history/", "#nothing");
  await visit("not-found", "404.html", "main a");

  const secret = secretOf("seed=walk");
  await visit("baseball-question", "baseball/?seed=walk&beat=4", "#question");
  await peek("baseball-rules", "규칙 바꾸기", "Change rules");
  await peek("baseball-help", "도움말", "Help");
  await startBaseball(page, `seed=walk&lang=${lang}`);
  await see("baseball-first", "#tip");
  await guess(page, ["1234"]);
  await look("baseball-first-clue");
  await guess(page, ["5678", misses(secret, "outs")[0], "2591", "1123"]);
  await look("baseball");
  // Unfolded by hand, the notes stay open at every size.
  if (await page.locator("#notes").isVisible()) await press("메모", "Notes");
  await press("메모", "Notes");
  for (const cell of ["0-3", "0-4", "0-4", "1-2", "1-2", "3-7"])
    await page.locator(`#note-${cell}`).click();
  await look("baseball-notes");
  for (let digit = 0; digit < 4; digit++) await page.keyboard.press("Backspace");
  await guess(page, [secret]);
  await expect(page.locator("#result-figures")).not.toContainText("…");
  await look("baseball-result");
  await press("공유", "Share");
  await see("share", "#picture img");
  await page.keyboard.press("Escape");
  await look("baseball-ended");
  await visit("baseball-asks-again", "baseball/?seed=walk", "#question");
  await startBaseball(page, `length=5&digits=0-9&seed=walk&lang=${lang}`);
  await guess(page, ["12345", "67890", "1234567"]);
  await look("baseball-long");

  await visit("2048-first", "2048/", "#finger");
  await visit("2048-notice", "2048/?size=99", ".tile");
  await peek("2048-new-game", "새 게임", "New game");
  await peek("2048-help", "도움말", "Help");
  const everyTile = Array.from({ length: 36 }, (_, cell) => (cell < 30 ? 2 ** (cell + 1) : 0));
  await visit("2048-every-tile", `2048/?size=6&position=${everyTile}`, ".tile");
  await open2048(page, `size=3&seed=golden&lang=${lang}`);
  await slide(page, movesOf(golden("1/2048-lost.record")));
  await look("2048-result");
  await page.keyboard.press("Escape");
  await look("2048-ended");
  await open2048(page, `position=1024,1024,8,2/64,32,4,0/0,0,0,0/0,0,0,2&lang=${lang}`);
  await slide(page, "L");
  await expect(page.locator("#result-figures")).not.toContainText("…");
  await look("2048-won");
  await press("계속하기", "Keep going");
  await look("2048-feat");

  await importBackup(page, golden("1/everything.backup"));
  await look("backup-imported");
  await visit("backup", "backup/", "#install");
  await visit("home", "./", "#waiting .row");
  await visit("history", "history/", "#games");
  await peek("history-delete", "모두 삭제", "Delete all");
  await visit("statistics-baseball", "stats/?game=baseball", "#progress-baseball .trend");
  await visit("statistics-2048", "stats/?game=2048", ".bars");
  await visit("daily", "daily/", ".calendar");
  await visit("replay-refused", "replay/#1.abc", "#problem");
  for (const game of ["2048", "baseball"]) {
    await visit(
      `replay-${game}-start`,
      `replay/#${golden(`1/${game}-won.link`).split("#")[1]}`,
      "#playback",
    );
    await press("끝으로", "To the end");
    await look(`replay-${game}`);
  }
}

async function walkThroughCoaches(page: Page, lang: "ko" | "en", look: Look) {
  const { press, see, visit, peek } = steps(page, lang, look);
  const secret = secretOf("seed=walk");
  await startBaseball(page, `seed=walk&lang=${lang}`);
  await guess(page, ["1234", "5678", "1243", "2591"]);
  await press("힌트", "Hint");
  await see("baseball-step", "#guesses .cited");
  await press("최선의 수 보기", "Skip to the guess");
  await see("baseball-hint", "#best-guess");
  await guess(page, [secret]);
  await page.getByRole("link", { name: /^(복기|Review)$/ }).click();
  await see("review-baseball", "#judged");
  await page.locator("#equation summary").click();
  await page.locator("#judged summary").last().click();
  await see("review-baseball-details", "#sum");
  await page.locator("#judged footer button").nth(2).click();
  await see("baseball-retry", "#question #given");

  await visit("calculator-new", "calculator/", "#best-guess");
  await visit("calculator", "calculator/?g1=1234&r1=1S1B&g2=1567&r2=2B&g3=25", "#best-guess");
  await visit("calculator-contradicted", "calculator/?g1=1234&r1=3S&g2=1235&r2=1B", ".suspect");

  await visit("computer-new", "computer/", "#begin");
  await press("정했어요, 시작", "I have one. Start");
  await guess(page, ["1234"]);
  await see("computer-asks", "#clues");
  await page.keyboard.type("1s1b\n");
  await see("computer", "#keypad");
  await page.locator("#sides button").click();
  await press("홈런", "Home run");
  await press("알려 주기", "Submit");
  await expect(page.locator("#result-figures")).not.toContainText("…");
  await look("computer-result");

  await open2048(page, `seed=walk&lang=${lang}`);
  await slide(page, "LDLDRDLDLD");
  await press("힌트", "Hint");
  await see("2048-hint", "#directions [data-grade]");
  await peek("2048-autoplay", "자동", "Auto");
  await visit("review-2048", `review/#${golden("1/2048-won.link").split("#")[1]}`, "#graph");
  await visit("review-form", "review/", "#form");
  await page.getByRole("textbox").fill(CORNER_LOST);
  await press("열기", "Open");
  await see("review-2048-moment", "#lesson");
  await press("다시 둬 보기", "Retry this move");
  await page.keyboard.press("ArrowDown");
  await see("review-2048-retry", "#tried");
  await visit("analysis-new", "analysis/", "#palette");
  await visit(
    "analysis",
    "analysis/?position=2,4,8,16/0,0,2,4/0,0,0,0/0,512,1024,2",
    "#comparison .grade",
  );
}

async function walkThroughPractice(page: Page, lang: "ko" | "en", look: Look) {
  const { press, see, visit, peek } = steps(page, lang, look);
  await visit("practice-new", "practice/", "#today [href*=seed]");
  await visit("puzzle-baseball", "practice/baseball/?level=5&seed=1", "#keypad");
  await peek("puzzle-share", "공유", "Share");
  await page.locator("#guess").focus();
  await guess(page, ["2457"]);
  await see("puzzle-baseball-wrong", "#guesses .cited");
  await page.locator("#hint").click();
  await page.locator("#hint").click();
  await look("puzzle-baseball-step");
  await page.locator("#guess").focus();
  await guess(page, [baseballPuzzle(5, "1").answer]);
  await see("puzzle-baseball-solved", "#upshot");

  await visit("puzzle-2048", "practice/2048/?level=1&seed=0", ".tile");
  await slide(page, "L");
  await see("puzzle-2048-wrong", "#wrong");
  await page.keyboard.press("Backspace");
  await playOut(page);
  await look("puzzle-2048-solved");

  await visit("lesson-baseball", "practice/baseball/?lesson=counting", "#idea");
  await page.keyboard.type("5");
  await see("lesson-baseball-wrong", "#said .fault");
  await page.keyboard.type("9");
  await see("lesson-baseball-right", "#said h3");
  await visit("lesson-2048", "practice/2048/?lesson=full-row&stage=3", "#tip");
  await playOut(page);
  await look("lesson-2048-done");

  await visit(
    "mistake-2048",
    `practice/2048/?mistakes=${CORNER_LOST.split("\n")[1].replaceAll(" ", ",")}`,
    ".tile",
  );
  await slide(page, "D");
  await see("mistake-2048-wrong", "#tried");
  await visit(
    "mistake-baseball",
    "practice/baseball/?mistakes=;1234=1S1B,1567=0S2B,2859=1S1B+;1234=2S2B",
    "#keypad",
  );
  await press("정답 보기", "Show the answer");
  await see("mistake-baseball-done", "#upshot");
  await visit("practice-refused", "practice/2048/?level=9", "#no-task");
  await visit("worksheet", "practice/worksheet/?level=3&seed=walk", "#answers");
  await visit("practice", "practice/", "#today .due");
  for (const lessons of await page.locator("summary").all()) await lessons.click();
  await look("practice-lessons");
  await visit("home-practice", "./", "#today .due");
}

async function walkThroughDuels(page: Page, lang: "ko" | "en", look: Look) {
  const { press, see, visit, peek } = steps(page, lang, look);
  await visit("together-new", "together/", "#ways .row");
  await visit("duel-new", "duel/", "#create");
  const site = new URL("..", page.url()).href;
  await peek("duel-help", "도움말", "Help");
  await chooseSecret(page, "1234", lang === "ko" ? "대결 만들기" : "Make the duel");
  await see("duel-invitation", "#qr");
  await visit("duel-unknown", "duel/?id=0", "#dead-end");
  await visit("duel-join", (await duelByApi(site, [LONGEST_NICKNAME])).path, "#join");

  const duel = await duelByApi(site, [LONGEST_NICKNAME, "준"], ["5678", "5612", "9867"]);
  await visit("duel-watched", duel.path, "#sides");
  await page.goto("404.html");
  await visit("duel", duel.seat(1), "#keypad");
  await peek("duel-links", "공유", "Share");
  await visit("home-duels", "./", "#waiting .waits");
  await visit("together", "together/", "#duels .waits");
  await visit("duel-resumed", duel.path, "#keypad");
  await duel.play("2134", "9876", "1243");
  await expect(page.locator("#result-figures")).not.toContainText("…");
  await look("duel-result");
  await press("재대결", "Rematch");
  await look("duel-rematch");
  await page.keyboard.press("Escape");
  await look("duel-ended");
  await press("결과 보기", "Result");
  await page.getByRole("link", { name: /^(복기|Review)$/ }).click();
  await see("duel-review", "#judged");
  await visit("history-duel", "history/", "#games");
  await visit(
    "duel-rematch-offered",
    `duel/?id=${(await duel.rematch(0)).id}#${duel.seat(1).split("#")[1]}`,
    "#decline",
  );
}

async function walkThroughRooms(page: Page, lang: "ko" | "en", look: Look) {
  const { press, see, visit, peek } = steps(page, lang, look);
  await visit("room-new", "room/new/", "#create");
  const site = new URL("../..", page.url()).href;
  const names = [LONGEST_NICKNAME, ...Array(24).fill("")];
  const terms = { lang, rounds: 2, seconds: 3000 };
  const room = await roomByApi(site, { ...terms, game: "baseball" }, names);
  await visit("room-door", `room/?code=${room.code}`, "#join");
  await press("참가하기", "Join");
  await see("room-lobby", "#me");
  await room.direct("rounds", { round: 1, secret: "9876" });
  const tries = ["1234", "5678", "9867", "9786", "9876"];
  for (let player = 0; player < 20; player++) {
    const isSolved = player % 4 === 0;
    await room.guess(player, isSolved ? tries.slice(player % 3) : tries.slice(0, 1 + (player % 3)));
  }
  await expect(page.locator("#guess")).toBeFocused();
  await guess(page, ["5618"]);
  await see("room-baseball", "#guesses li");
  await guess(page, ["9876"]);
  await see("room-baseball-solved", "#waiting");
  await visit("room-screen", room.screen, "#tally");
  await room.direct("end", { round: 1 });
  await visit("room-results", `room/?code=${room.code}`, "#me a");

  const slides = await roomByApi(site, { ...terms, game: "2048", rounds: 1 }, names);
  await visit("room-host-lobby", slides.seat(), "#controls");
  await peek("room-manage", "방 관리", "Manage");
  await press("나도 참가", "Play too");
  // A big screen asks first.
  if (await page.getByRole("dialog").count()) await press("나도 참가", "Play too");
  await expect(page.locator("#me")).toBeVisible();
  await press("1회 시작", "Start round 1");
  await expect(page.locator(".tile").first()).toBeVisible();
  for (let player = 0; player < 5; player++)
    await slides.slide(player, "LDRULDRDLDRULD".slice(2 * player));
  await slide(page, "LDRULDRULDRU");
  await see("room-2048", "#standings .own.ranked");
  await slides.direct("end", { round: 1 });
  await see("room-podium", "#podium li");

  await visit("pair-new", "pair/", "#create");
  await page.getByRole("textbox").first().fill(LONGEST_NICKNAME);
  await page.locator("#begin").click();
  await see("pair-cover", "#cover");
  for (const secret of ["1234", "9876"]) {
    await page.locator("#uncover").click();
    await page.locator("#secret").fill(secret);
    if (secret === "1234") await look("pair-hiding");
    await page.keyboard.press("Enter");
  }
  await page.locator("#uncover").click();
  await guess(page, ["9876"]);
  await see("pair-passing", "#passing");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await guess(page, ["1243"]);
  await see("pair-result", "#outcomes");
  await visit("together-rooms", "together/", "#held-rooms");
}
