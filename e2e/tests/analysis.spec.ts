import type { Page } from "@playwright/test";
import { board, button, expectBoard, open2048, slide, tilesShown } from "../support/play";
import { expect, test } from "../support/test";

const NONE = [0, 0, 0, 0];
const withTopRow = (row: number[]) => [row, NONE, NONE, NONE];
const position = (row: number[]) => `position=${withTopRow(row).join("/")}`;

async function analyse(page: Page, row: number[]) {
  await page.goto(`analysis/?${position(row)}`);
  await tilesShown(page);
}

test("tiles placed by hand leave swipes, drags and keys working, past a reload", async ({
  page,
}) => {
  await analyse(page, [0, 2, 0, 0]);
  await expect(button(page, "되돌리기")).toBeDisabled();
  await page.getByRole("radio", { name: "빈칸을 눌러 직접" }).check();
  await slide(page, "L");
  await expectBoard(page, withTopRow([2, 0, 0, 0]));
  await page.reload();
  await expect(page.getByRole("radio", { name: "빈칸을 눌러 직접" })).toBeChecked();
  await slide(page, "R", "touch");
  await expectBoard(page, withTopRow([0, 0, 0, 2]));

  // A drag within one cell is no tap on it.
  const cell = button(page, "1행 2열: 빈칸");
  const { x, y, width } = (await cell.boundingBox())!;
  await page.mouse.move(x + width - 10, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.up();
  await expectBoard(page, withTopRow([2, 0, 0, 0]));
  await cell.click();
  await expectBoard(page, withTopRow([2, 2, 0, 0]));
});

test("a merge past the largest tile is refused, and a dead board is not played on", async ({
  page,
}) => {
  await analyse(page, [131072, 131072, 0, 0]);
  await slide(page, "L");
  await expect(page.getByRole("alert")).toContainText("131072까지");
  await expectBoard(page, withTopRow([131072, 131072, 0, 0]));
  await page.goto("analysis/?position=1212212112122121");
  await expect(button(page, "여기서 시작")).toBeDisabled();
});

test("Back leaves the board in one step, and Forward finds it as it was", async ({ page }) => {
  await page.goto("history/");
  await analyse(page, [0, 2, 0, 4]);
  await slide(page, "LDR");
  const reached = await board(page);
  await page.goBack();
  await expect(page).toHaveURL(/history/);
  await page.goForward();
  await expectBoard(page, reached);
});

test("the number pad's arrows move tiles, and its digits do not", async ({ page }) => {
  const press = (key: string) =>
    page.locator("body").dispatchEvent("keydown", { code: "Numpad4", key });
  const opens = [() => analyse(page, [0, 0, 0, 8]), () => open2048(page, position([0, 0, 0, 8]))];
  for (const open of opens) {
    await open();
    await press("4");
    await expectBoard(page, withTopRow([0, 0, 0, 8]));
    await press("ArrowLeft");
    await expect.poll(async () => (await board(page))[0][0]).toBe(8);
  }
});
