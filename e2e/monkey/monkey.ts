// A hasty player, whose every choice follows from a seed.
import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type BrowserContext, type Page, expect } from "@playwright/test";
import { Ledger } from "./ledger";

/** Where the monkey goes by address. A test checks that no page is left out. */
export const PLACES = [
  "./",
  "2048/",
  "2048/?size=3",
  "2048/?size=3&seed=monkey&beat=99",
  "2048/?day=2026-01-05",
  "baseball/",
  "baseball/?tries=3",
  "baseball/?seed=monkey&beat=3",
  "baseball/?day=2026-01-05",
  "practice/",
  "practice/baseball/",
  "practice/baseball/?lesson=counting",
  "practice/worksheet/",
  "practice/2048/",
  "practice/2048/?mistakes=512,256,128,32/16,8,4,0/2,0,0,0/0,0,2,0",
  "together/",
  "computer/",
  "calculator/",
  "analysis/",
  "duel/",
  "pair/",
  "room/",
  "room/new/",
  "daily/",
  "history/",
  "stats/",
  "replay/",
  "review/",
  "backup/",
];

const GAMES = PLACES.filter((place) => /^(2048|baseball|computer)/.test(place));
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const KEYS = [...ARROWS, "Enter", "Space", "Escape", "Backspace", "Tab", "5"];
/** What deletes or exchanges stored games on purpose. */
const DESTROYERS = ".danger, #go-on";

/** Runs in the page: the middle of the control at `share` of those that a finger can reach. */
function aim([selector, share, destroyers]: [string, number, string]) {
  const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
  const controls = [...all].filter((each) => each.clientWidth > 1 && !each.matches("#file"));
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? control.textContent;
  return { x: x + width / 2, y: y + height / 2, name, destroys: control.matches(destroyers) };
}

export class Monkey {
  readonly ledger = new Ledger();
  readonly story: string[] = [];
  private draws = 0;
  private isOffline = false;
  private tabs: Page[];
  /** Each place comes once before any comes again. */
  private unvisited: string[] = [];

  /** `places` are further ones, such as a seat in a duel. */
  constructor(
    private seed: number,
    private context: BrowserContext,
    private places: string[],
  ) {
    this.tabs = context.pages();
  }

  private get tab() {
    return this.tabs[0];
  }

  /** From 0 up to 1. */
  private draw() {
    return (
      createHash("sha256").update(`${this.seed} ${this.draws++}`).digest().readUInt32LE() / 2 ** 32
    );
  }

  private pick<T>(choices: T[]) {
    return choices[Math.floor(this.draw() * choices.length)];
  }

  async step() {
    const deeds: [number, () => Promise<unknown>][] = [
      [10, () => this.tap("a, button, label", 1)],
      [5, () => this.tap("a, button, label", 2)],
      [9, () => this.play()],
      [2, () => this.hold()],
      [3, () => this.say("reload").reload()],
      [2, () => this.goBack()],
      [3, () => this.visit()],
      [3, () => this.visit(this.pick(GAMES))],
      [2, () => this.turnToOtherTab()],
      [1, () => this.switchNetwork()],
    ];
    const deed = this.pick(
      deeds.flatMap(([weight, deed]) => Array<typeof deed>(weight).fill(deed)),
    );
    await deed().catch((error: Error) => {
      // The page went on to another by itself, as after making a duel.
      if (!/because of a navigation|by another navigation|ERR_ABORTED/.test(error.message))
        throw error;
    });
    await this.ledger.look(this.tab);
  }

  /** Ends with every tab answering, and every game there. */
  async finish() {
    if (this.isOffline) await this.switchNetwork();
    for (const tab of this.tabs) {
      await tab.keyboard.press("Escape");
      await tab.locator("#open-settings").dispatchEvent("click");
      await expect(tab.locator("dialog[open]")).toBeVisible();
    }
    await this.audit();
  }

  private say(deed: string) {
    this.story.push(`${this.tab.url()}: ${deed}`);
    return this.tab;
  }

  private async audit() {
    const page = await this.context.newPage();
    await this.ledger.audit(page);
    await page.close();
  }

  private async tap(selector: string, times: number) {
    const terms: [string, number, string] = [selector, this.draw(), DESTROYERS];
    const gap = 20 + 100 * this.draw();
    const target = await this.tab.evaluate(aim, terms);
    if (!target) return;
    if (target.destroys) {
      await this.audit();
      this.ledger.forget();
    }
    const tab = this.say(`tap ${target.name} ×${times}`);
    for (let tap = 0; tap < times; tap++) {
      // Chromium never confirms a tap that falls between two pages. The ledger notices a stuck one.
      await Promise.race([tab.touchscreen.tap(target.x, target.y), setTimeout(5000)]);
      await tab.waitForTimeout(gap);
    }
    await this.settle();
    if (target.destroys) this.ledger.forget();
  }

  /** Gives a link that was pressed the time to lead somewhere. */
  private async settle() {
    await this.tab.waitForTimeout(100);
    await this.tab.waitForLoadState();
  }

  private async play() {
    const { address } = await this.ledger.look(this.tab);
    const tab = this.say("play");
    if (/^(2048|analysis|replay|review)/.test(address)) {
      for (let move = 0; move < 40; move++) await tab.keyboard.press(this.pick(ARROWS));
      // The keys may have ended the game, and then a tap can lead away from it.
      await this.settle();
      await this.ledger.look(tab);
      return this.tap("#directions button", 4);
    }
    for (let turn = 0; turn < 3; turn++) {
      const digits = [..."123456789"];
      const guess = [0, 1, 2, 3].map(() => digits.splice(this.draw() * digits.length, 1)).join("");
      const clue = this.pick(["1S", "1B", "2B", "1S1B", "4S"]);
      const field = tab.locator("#main input:not([type=radio], [type=file], [readonly])").first();
      const id = await field.evaluateAll(([field]) => field?.id);
      const { hasDialog } = await this.ledger.look(tab);
      if (id === undefined || hasDialog) return this.tap(".primary", 1);
      await field.evaluateAll(([field]: HTMLInputElement[]) => [field?.focus(), field?.select()]);
      await tab.keyboard.type(id === "answer" ? clue : guess);
      await tab.keyboard.press("Enter");
      await this.settle();
    }
  }

  private async hold() {
    const key = this.pick(KEYS);
    const isOnDestroyer = await this.tab.locator(`:is(${DESTROYERS}):focus`).count();
    if (isOnDestroyer) return;
    const { keyboard } = this.say(`hold ${key}`);
    for (let repeat = 0; repeat < 8; repeat++) await keyboard.down(key);
    await keyboard.up(key);
    await this.settle();
  }

  private async goBack() {
    await this.say("back").goBack();
    if (this.tab.url() === "about:blank") await this.visit();
  }

  async visit(place = this.nextPlace()) {
    await this.say(`visit ${place}`).goto(place);
  }

  private nextPlace() {
    if (!this.unvisited.length) this.unvisited = [...PLACES, ...this.places];
    return this.unvisited.splice(this.draw() * this.unvisited.length, 1)[0];
  }

  private async turnToOtherTab() {
    // Autoplay would go on unseen.
    if ((await this.ledger.look(this.tab)).isAutoplay) return;
    const address = this.say("turn to the other tab").url();
    if (this.tabs.length === 1) this.tabs.push(await this.context.newPage());
    this.tabs.reverse();
    if (this.tab.url() === "about:blank" || this.draw() < 0.3) await this.tab.goto(address);
    await this.tab.bringToFront();
    await this.ledger.look(this.tab, true);
  }

  private async switchNetwork() {
    this.isOffline = !this.isOffline;
    this.say(this.isOffline ? "go offline" : "go online");
    await this.context.setOffline(this.isOffline);
  }
}
