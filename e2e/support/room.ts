// Rooms, through the roles and names that players use, and by calls alone.
import { type Page, expect } from "@playwright/test";
import { button } from "./play";

export const standings = (page: Page) =>
  page.getByRole("list", { name: /^(순위|Standings)$/ }).getByRole("listitem");
export const podium = (page: Page) =>
  page.getByRole("list", { name: "시상대" }).getByRole("listitem");

/** Makes a room with the radio buttons named `choices`, and gives its code as the screen shows it. */
export async function makeRoom(page: Page, site: string, ...choices: string[]) {
  await page.goto(`${site}together/`);
  await page.getByRole("link", { name: "방 만들기" }).click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).press("Space");
  await button(page, "방 만들기").click();
  return (await page.locator("#code b").textContent())!;
}

export async function tryCode(page: Page, code: string, nickname = "") {
  await page.getByRole("textbox", { name: "방 코드" }).fill(code);
  await page.getByRole("textbox", { name: /별명/ }).fill(nickname);
  await button(page, "참가하기").click();
}

export async function joinRoom(page: Page, site: string, code: string, nickname = "") {
  await page.goto(`${site}room/`);
  await tryCode(page, code, nickname);
  await expect(page).toHaveURL(/room\/\?code=\d{6}$/);
}

/** A room made by calls alone, with a player for each of `nicknames`. */
export async function roomByApi(site: string, terms: object, nicknames: string[] = []) {
  const send = (path: string, body: object, token = "") =>
    fetch(`${site}api/v1/rooms${path}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
  const post = async (path: string, body: object, token = "") => {
    const response = await send(path, body, token);
    expect(response.ok).toBe(true);
    return (await response.json()) as { id: string; code: string; token: string };
  };
  const { id, code, token: host } = await post("", terms);
  const tokens: string[] = [];
  for (const nickname of nicknames) tokens.push((await post("/join", { code, nickname })).token);
  return {
    code,
    screen: `room/?id=${id}`,
    /** The host's for no `player`. */
    seat: (player?: number) => `room/?id=${id}#seat=${tokens[player ?? -1] ?? host}`,
    direct: (call: string, body: object) => post(`/${id}/${call}`, body, host),
    view: async () => (await fetch(`${site}api/v1/rooms/${id}`)).json(),
    async guess(player: number, guesses: string[], round = 1) {
      for (const [index, guess] of guesses.entries()) {
        await post(`/${id}/guesses`, { round, turn: index + 1, guess }, tokens[player]);
      }
    },
    /** Plays those of `moves` that the server takes. */
    async slide(player: number, moves: string) {
      let from = 0;
      for (const move of moves) {
        const batch = { round: 1, from, moves: move };
        from += Number((await send(`/${id}/moves`, batch, tokens[player])).ok);
      }
    },
  };
}
