import { rmSync } from "node:fs";
import { exportSite, hostFolder } from "../support/hosts";
import { record, replay } from "../support/native";
import { laterRelease, update } from "../support/releases";
import type { Tab } from "./tab";
import { expect, test } from "./test";

const after = (moves: string) => replay(record("game=2048&seed=golden", moves)).board.flat();

async function saved(tab: Tab) {
  const keys = () => tab.run(() => Object.keys(localStorage));
  await expect.poll(keys).not.toContainEqual(expect.stringContaining("sutja.journal"));
}

/** Firefox does not cache a page that is still fetching or saving, or one that a worker claims. */
async function settled(tab: Tab) {
  const worker = () => tab.run(() => Boolean(navigator.serviceWorker.controller));
  await expect.poll(worker).toBe(true);
  await saved(tab);
}

test("Back and Forward bring pages to life, and play goes on being saved", async ({ tab }) => {
  await tab.open2048("seed=golden");
  await tab.slide("LD");
  await settled(tab);
  const gameIsBack = await tab.remember();
  await tab.open("404.html");
  const otherIsBack = await tab.remember();
  await tab.driver.navigate().back();
  await gameIsBack();
  await tab.slide("RD");
  await expect.poll(tab.board).toEqual(after("LDRD"));
  await saved(tab);
  await tab.driver.navigate().forward();
  await otherIsBack();
  await tab.open2048("seed=golden");
  expect(await tab.board()).toEqual(after("LDRD"));
});

test("Back does not undo a setting that was changed meanwhile", async ({ tab }) => {
  await tab.open2048("seed=golden");
  await settled(tab);
  await tab.open("404.html");
  await tab.run(() => localStorage.setItem("sutja.theme", "dark"));
  await tab.driver.navigate().back();
  const theme = () => tab.run(() => document.documentElement.dataset.theme).catch(() => "");
  await expect.poll(theme).toBe("dark");
});

test.describe(() => {
  test.skip(({ engine }) => engine !== "webkit", "Only WebKit keeps such a page in its cache");

  test("a page left in mid-save holds up no other, and saves again after Back", async ({ tab }) => {
    await tab.open2048("seed=golden");
    await settled(tab);
    for (const name of ["자동", "시작"]) await tab.press(name);
    await tab.see("#game-buttons", "이어받기");
    // From here on every write keeps its transaction open, so the page is sure to leave during one.
    await tab.run(
      () =>
        new Promise((isSaving) => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (...row) {
            const spin = () =>
              IDBObjectStore.prototype.put === put || (this.count().onsuccess = spin);
            isSaving(Boolean(spin()));
            return put.apply(this, row);
          };
          addEventListener("pageshow", () => (IDBObjectStore.prototype.put = put), true);
        }),
    );
    const gameIsBack = await tab.remember();
    await tab.press("홈");
    await tab.see("#daily");
    await tab.startBaseball("seed=win");
    await tab.guess("1234");
    await tab.see("#guesses li", "1234");
    await saved(tab);

    await tab.run(() => history.go(-2));
    await gameIsBack();
    const left = await tab.board();
    await expect.poll(tab.board).not.toEqual(left);
    await tab.press("이어받기");
    await tab.see("#new-game");
    await saved(tab);
    const played = await tab.board();
    await tab.open2048("seed=golden");
    expect(await tab.board()).toEqual(played);
  });

  test("after an update, a page that Back brings to life still has its files", async ({ tab }) => {
    const folders = [exportSite()];
    const host = await hostFolder(() => folders.at(-1)!);
    await tab.open(`${host.url}baseball/?seed=win&lang=ko`);
    await tab.press("예");
    await settled(tab);
    const gameIsBack = await tab.remember();
    await tab.press("홈");
    await tab.see("#daily");
    folders.push(laterRelease("next"));
    expect(await tab.run(update)).toBe("activated");
    await tab.driver.navigate().refresh();
    await tab.see("#module[href*='.next.']");
    await tab.see("#daily", "다음 문제까지");

    await tab.driver.navigate().back();
    await gameIsBack();
    await tab.press("힌트");
    await tab.see("#secrets-left");
    for (const name of ["설정", "English"]) await tab.press(name);
    await tab.see("h1", "baseball");
    host.stop();
    for (const each of folders) rmSync(each, { recursive: true });
  });
});
