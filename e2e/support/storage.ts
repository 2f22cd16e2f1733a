// Looking at, and tampering with, what the site stores.
import { type Page, expect } from "@playwright/test";

export type Tables = Record<string, Record<string, unknown>>;

export function readTables(page: Page): Promise<Tables> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("sutja"));
    const tables: Record<string, Record<string, unknown>> = {};
    for (const name of database.objectStoreNames) {
      const table = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([
        answer(table.getAllKeys()),
        answer(table.getAll()),
      ]);
      tables[name] = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    }
    database.close();
    return tables;
  });
}

/** Replaces the database with `tables`, from a page that runs no module. */
export async function writeTables(page: Page, tables: Tables) {
  await page.goto("404.html");
  await page.evaluate(async (tables) => {
    indexedDB.deleteDatabase("sutja");
    const request = indexedDB.open("sutja", 1);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(tables)) {
        const table = request.result.createObjectStore(name);
        for (const [key, value] of Object.entries(rows)) table.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, tables);
}

/** Waits until the database has confirmed every save. */
export async function saved(page: Page) {
  const journals = () => Object.keys(localStorage).filter((key) => key.startsWith("sutja.journal"));
  await expect.poll(() => page.evaluate(journals)).toEqual([]);
}

/** Holds a transaction open, so that no save gets through until the returned function is called. */
export async function stallDatabase(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(async () => {
    const request = indexedDB.open("sutja");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const slots = request.result.transaction("slots", "readwrite").objectStore("slots");
    const spin = () => "released" in window || (slots.count().onsuccess = spin);
    spin();
  });
  return () => page.evaluate(() => void Object.assign(window, { released: true }));
}
