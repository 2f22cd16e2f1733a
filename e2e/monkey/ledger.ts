// What the screen has acknowledged, and so must never be missing. It trusts no storage.
import { type Page, expect } from "@playwright/test";
import { movesOf, recordsIn, replay } from "../support/native";
import { exportBackup } from "../support/play";

interface Sight {
  /** Differs for each loading of a page. */
  visit: number;
  /** The game's address, without what only decorates it. */
  address: string;
  /** The score and the tiles, or the player's guesses. `null` where no game is played. */
  game: string | null;
  /** How the history will know this game, once it has a move. */
  claim: string | null;
  isAutoplay: boolean;
  hasDialog: boolean;
  /** Whether the result dialog shows an end that was reached without help. */
  isFinal: boolean;
}

/** Runs in the page. `null` until it has drawn its content. */
function see(): Sight | null {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const has = (selector: string) => all(selector).length > 0;
  const texts = (selector: string) => all(selector).map((each) => each.textContent);
  const page = location.pathname.slice(1, -1);
  const isDrawn = has("#open-settings") && has("#main > *");
  if (!isDrawn || (page === "2048" && !has(".tile"))) return null;

  const query = new URLSearchParams(location.search);
  for (const key of ["lang", "beat", "used", "seen"]) query.delete(key);
  query.sort();
  const score = Number(texts("#scores strong")[0]?.replace(/\D/g, ""));
  // A set position's guesses are shown, but are not moves.
  const given = query.get("position")?.split(",").length ?? 0;
  const guesses = texts("#guesses li > b, #own li > b").reverse().slice(given).join();
  const games: Record<string, string> = {
    2048: `${score}: ${texts("#board [role=cell]")}`,
    baseball: guesses,
    computer: guesses,
  };
  if (page === "duel" && has("#own")) games.duel = guesses;
  // A duel is on the server, so a page that opens offline has nothing to compare.
  else if (page === "duel" && !navigator.onLine) query.set("offline", "yes");
  const isOver = page === "baseball" || has("#see-result");
  return {
    visit: performance.timeOrigin,
    address: `${page}?${query}`,
    game: games[page] ?? null,
    claim: (page === "2048" ? score && `${score} points` : page in games && guesses) || null,
    isAutoplay: has("#take-over"),
    hasDialog: has("dialog[open]"),
    isFinal: page !== "duel" && isOver && has("#result") && !has("#counted-apart"),
  };
}

export class Ledger {
  /** The latest sight of each address's game. */
  private games = new Map<string, Sight>();
  private visits = new Map<Page, number>();
  /** Games that ended, or made way for a new one. */
  private owed = new Set<string>();
  readonly counts = { returns: 0, claims: 0 };

  /** Notes what `tab` shows. If it has only just loaded or been turned to, that must be no news. */
  async look(tab: Page, hasTurnedTo = false) {
    let sight!: Sight;
    await expect(async () => {
      sight = (await tab.evaluate(see))!;
      expect(sight, `${tab.url()} is stuck`).not.toBeNull();
      const known = this.games.get(sight.address);
      const isReturn = hasTurnedTo || this.visits.get(tab) !== sight.visit;
      if (!isReturn || !known || sight.isAutoplay) return;
      // A duel can gain the guess that was on its way.
      const game = sight.address.startsWith("duel")
        ? sight.game?.slice(0, known.game!.length)
        : sight.game;
      expect(game, `the game at ${sight.address}`).toBe(known.game);
      this.counts.returns++;
    }).toPass({ timeout: 20_000, intervals: [20, 50, 100, 250] });

    const before = this.games.get(sight.address);
    const madeWay = before?.hasDialog && before.visit === sight.visit && !sight.claim;
    if (madeWay && before.claim) this.owed.add(before.claim);
    if (sight.isFinal && sight.claim) this.owed.add(sight.claim);
    this.visits.set(tab, sight.visit);
    if (sight.game === null || sight.isAutoplay) this.games.delete(sight.address);
    else this.games.set(sight.address, sight);
    return sight;
  }

  /** Checks a backup, which `page` makes, for every game that is owed or under way alone. */
  async audit(page: Page) {
    const underWay = [...this.games.values()].filter(({ address }) =>
      /^(2048|baseball)/.test(address),
    );
    const claims = [...this.owed, ...underWay.flatMap(({ claim }) => claim ?? [])];
    const text = await exportBackup(page);
    expect(text).not.toContain("damaged:");
    const stored = recordsIn(text).map((record) =>
      record.includes("game: 2048") ? `${replay(record).score} points` : movesOf(record),
    );
    expect(
      claims.filter((claim) => !stored.includes(claim)),
      "games that are missing",
    ).toEqual([]);
    this.counts.claims += claims.length;
  }

  /** For when the player deletes or exchanges games on purpose. */
  forget() {
    this.games.clear();
    this.owed.clear();
  }
}
