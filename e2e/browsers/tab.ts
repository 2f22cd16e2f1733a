// A WebDriver tab that waits for what it is asked about, as Playwright's pages do.
import { expect } from "@playwright/test";
import { By, Key, type WebDriver } from "selenium-webdriver";

const ARROWS: Record<string, string> = { L: Key.LEFT, R: Key.RIGHT, U: Key.UP, D: Key.DOWN };

export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly site: string,
  ) {}

  open = (path: string) => this.driver.get(new URL(path, this.site).href);

  run = <Result, Argument = void>(script: (argument: Argument) => Result, argument?: Argument) =>
    this.driver.executeScript<Awaited<Result>>(script, argument);

  texts = (selector: string) =>
    this.run((selector) => {
      // WebDriver reports no script errors, so every page that is looked at notes its own.
      window.onerror = (message) => sessionStorage.setItem("error", String(message));
      window.onunhandledrejection = ({ reason }) => sessionStorage.setItem("error", String(reason));
      return [...document.querySelectorAll(selector)].map((each) => each.textContent);
    }, selector);

  scriptError = () => this.run(() => sessionStorage.getItem("error"));

  /** Waits until something that `selector` finds holds `text`. */
  see = (selector: string, text = "") =>
    expect.poll(() => this.texts(selector), selector).toContainEqual(expect.stringContaining(text));

  /** Clicks the last control of this name, as a dialog's come after the page's. */
  async press(name: string) {
    const named = `(//button | //a | //label)[normalize-space() = "${name}" or @aria-label = "${name}"]`;
    await expect(async () => {
      const control = await this.driver.findElement(By.xpath(`(${named})[last()]`));
      // A control that is moving, or has just come under the pointer, might not take the click.
      const animations = await this.driver.executeScript(
        (each: Element) =>
          [each, each.closest("dialog")].flatMap((part) => part?.getAnimations() ?? []).length,
        control,
      );
      expect(animations).toBe(0);
      await control.click();
    }, name).toPass({ timeout: 30_000 });
  }

  type = (...keys: string[]) =>
    this.driver
      .actions()
      .sendKeys(...keys)
      .perform();

  guess = (digits: string) => this.type(digits, Key.ENTER);

  /** Plays moves written as in a record. */
  slide = (moves: string) => this.type(...[...moves].map((move) => ARROWS[move]));

  board = async () => (await this.texts("[role=cell]")).map(Number);

  async open2048(query = "") {
    await this.open(`2048/?${query}`);
    await this.see(".tile");
  }

  async startBaseball(query: string) {
    await this.open(`baseball/?${query}`);
    await this.press("예");
    await this.see("#entry input");
  }

  /** Marks the page, and gives a wait for this very page, not a new load of it, to be in view. */
  async remember() {
    const mark = crypto.randomUUID();
    await this.run((mark) => void Object.assign(window, { mark }), mark);
    return () =>
      expect.poll(() => this.run(() => Reflect.get(window, "mark")), "the page cache").toBe(mark);
  }
}
