// Duels, through the roles and names that players use.
import { type Page, expect } from "@playwright/test";
import { button, guess } from "./play";
import { test as base } from "./test";

/** `stranger` opens a page in a browser of its own. */
export const test = base.extend<{ stranger: () => Promise<Page>; stops: (() => unknown)[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  stops: async ({}, use) => {
    const stops: (() => unknown)[] = [];
    await use(stops);
    for (const stop of stops.reverse()) await stop();
  },
  stranger: async ({ browser, stops }, use) => {
    const errors: Error[] = [];
    await use(async () => {
      const page = await (await browser.newContext()).newPage();
      stops.push(() => page.context().close());
      return page.on("pageerror", (error) => errors.push(error));
    });
    expect(errors).toEqual([]);
  },
});

export const turn = (page: Page) => page.locator("#turn");
export const sideOf = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");

export async function chooseSecret(page: Page, secret: string, action: string, nickname?: string) {
  await page.getByRole("textbox", { name: /^(내 숫자|Your secret)$/ }).fill(secret);
  if (nickname) await page.getByRole("textbox", { name: /별명|Nickname/ }).fill(nickname);
  await button(page, action).click();
}

/** Makes a duel at `site`, and gives its invitation link. */
export async function createDuel(page: Page, site: string, query = "", nickname?: string) {
  await page.goto(`${site}duel/?${query}`);
  await chooseSecret(page, "1234", "대결 만들기", nickname);
  return page.getByRole("textbox", { name: "초대 링크" }).inputValue();
}

export async function joinDuel(page: Page, link: string, nickname?: string) {
  await page.goto(link);
  await chooseSecret(page, "9876", "대결 참가하기", nickname);
  await expect(turn(page)).toBeVisible();
}

export async function takeTurn(page: Page, digits: string) {
  await expect(turn(page)).toContainText("내 차례");
  await guess(page, [digits]);
  await expect(sideOf(page, "나").first()).toContainText(digits);
}

export async function postToDuels(site: string, path: string, body: object, token = "") {
  const headers = { Authorization: `Bearer ${token}` };
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`${site}api/v1/duels${path}`, init);
  expect(response.ok).toBe(true);
  return (await response.json()) as { id: string; token: string };
}

/** A duel made by calls alone. Its secrets are those of the functions above. */
export async function duelByApi(
  site: string,
  nicknames: string[],
  guesses: string[] = [],
  rules = {},
) {
  const post = postToDuels.bind(null, site);
  const { id, token } = await post("", { secret: "1234", nickname: nicknames[0], rules });
  const tokens = [token];
  if (nicknames.length > 1) {
    tokens.push((await post(`/${id}/join`, { secret: "9876", nickname: nicknames[1] })).token);
  }
  let played = 0;
  const play = async (...more: string[]) => {
    for (const guess of more) {
      await post(`/${id}/guesses`, { turn: (played >> 1) + 1, guess }, tokens[played++ % 2]);
    }
  };
  await play(...guesses);
  const rematch = (seat: number) => post(`/${id}/rematch`, { secret: "2468" }, tokens[seat]);
  const resign = (seat: number, duel = id) => post(`/${duel}/resign`, {}, tokens[seat]);
  const path = `duel/?id=${id}`;
  return {
    id,
    tokens,
    path,
    seat: (seat: number) => `${path}#seat=${tokens[seat]}`,
    play,
    rematch,
    resign,
  };
}
