// What a released version left in a browser, besides the games of `everything.storage`.
import { sideOf, turn } from "../support/duel";
import { golden } from "../support/native";
import { button, cards, figure, historyRows, importBackup, tilesShown } from "../support/play";
import { saved, writeTables } from "../support/storage";
import { expect, test } from "../support/test";

/** `views` has what the server then told each seat's token. */
const { written, tables, local, views } = JSON.parse(golden("1/duels-and-tools.storage"));

test.use({ locale: "en-US", serviceWorkers: "block" });

test("seats, a contest, the calculator, notes and settings of version 1 open whole", async ({
  page,
}) => {
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await page.clock.setFixedTime(written);
  await page.route("**/api/v1/duels/*/events", () => {});
  await page.route("**/api/v1/duels/*", (route) =>
    route.fulfill({ json: views[route.request().headers().authorization.split(" ")[1]] }),
  );
  await page.route("**/api/v1/duels/views", (route) => {
    const seats: { token: string }[] = route.request().postDataJSON().seats;
    return route.fulfill({ json: { duels: seats.map(({ token }) => ({ view: views[token] })) } });
  });
  await writeTables(page, tables);
  await page.evaluate((local) => Object.assign(localStorage, local), local);

  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-animation", "slow");
  const duels = page.locator("a.duel");
  await expect(duels).toContainText(["민아 내 차례", "친구를 기다리는 중"]);
  await duels.first().click();
  await expect(turn(page)).toHaveText("내 차례");
  await expect(button(page, "7, 없음")).toBeVisible();
  await page.goto("duel/");
  await expect(page.getByRole("textbox", { name: "별명" })).toHaveValue("준");

  await page.goto("history/");
  await expect(historyRows(page)).toContainText([
    "패배 (vs 컴퓨터)",
    "승리 (vs 준)",
    "진행 중 · 1/10",
    "진행 중 · 승리 · 2,048점",
  ]);
  await saved(page);
  await historyRows(page).nth(1).getByRole("link", { name: "복기" }).click();
  await expect(page.locator("#judged li")).toContainText(["5678", "9876"]);

  await page.goto("baseball/?seed=golden");
  await expect(cards(page)).toHaveCount(1);
  await expect(page.locator("#challenge")).toContainText("5번");
  await page.goto(Object.keys(tables.slots)[0]);
  await tilesShown(page);
  await expect(figure(page, "목표")).toHaveText("목표 500");

  await page.goto("calculator/");
  await expect(page.locator("#choose-rules")).toContainText("3자리 · 0–9");
  await expect(field("1번 줄의 수")).toHaveValue("012");
  await expect(field("1번 결과")).toHaveValue("1스 1볼");
  await expect(field("2번 줄의 수")).toHaveValue("34");

  await page.goto("computer/");
  await expect(turn(page)).toHaveText("컴퓨터의 수: 7123");
  await expect(sideOf(page, "나")).toContainText(["1235", "5678"]);
  await expect(sideOf(page, "컴퓨터")).toContainText(["3562 2B"]);
  const answer = async (text: string) => {
    await field("결과 입력").fill(text);
    await field("결과 입력").press("Enter");
  };
  await answer("1S");
  await expect(button(page, "3, 있음")).toBeVisible();
  await sideOf(page, "컴퓨터").first().getByRole("button").click();
  await answer("홈런");
  await expect(page.getByRole("dialog")).toContainText("쉬움 난이도 전적: 0승 0무 2패");
});

test("notes by place, the last rules and the settings of play open from a backup", async ({
  page,
}) => {
  await importBackup(page, golden("2/notes-and-settings.backup"));
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-sound", "on");
  await expect(page.locator("html")).toHaveAttribute("data-vibration", "off");
  await page.getByRole("link", { name: "Number baseball Resume" }).click();
  await expect(page).toHaveURL(/length=5/);
  for (const cell of ["Any: 2, marked in", "2nd place: 3, marked out", "5th place: 9, certain"])
    await expect(button(page, cell)).toBeVisible();
  await expect(page.getByRole("checkbox")).toBeChecked();
});
