import { misses, secretOf } from "../support/native";
import { button, cards, guess, guessInput, startBaseball } from "../support/play";
import { expect, test } from "../support/test";

test("No goes home", async ({ page, site }) => {
  await page.goto("baseball/");
  await button(page, "아니오").click();
  await expect(page).toHaveURL(site);
});

test("digits typed while the opponent chooses are kept", async ({ page }) => {
  await page.clock.install();
  await page.goto("baseball/");
  await expect(button(page, "예")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Enter");
  await page.keyboard.type("12");
  await page.clock.runFor(700);
  await expect(page.getByRole("status")).toHaveText("상대가 숫자를 고르고 있어요…");
  await page.clock.runFor(200);
  await expect(page.getByRole("status")).toHaveText("4자를 입력하세요");
  await expect(guessInput(page)).toHaveValue("12");
});

test("the line under the input follows the typing", async ({ page }) => {
  await startBaseball(page, "length=3");
  const line = page.getByRole("status");
  await expect(line).toHaveText("");
  await expect(button(page, "던지기")).toBeDisabled();
  for (const [key, text] of [
    ["1", "3자를 입력하세요"],
    ["Backspace", "숫자를 입력해주세요"],
    ["1", "3자를 입력하세요"],
    ["2", "3자를 입력하세요"],
    ["3", ""],
    ["4", "3자를 입력하세요"],
  ]) {
    await page.keyboard.press(key);
    await expect(line).toHaveText(text);
  }
  await expect(guessInput(page)).toHaveValue("1234");
});

for (const [query, typed, message] of [
  ["", "12", "4개의 숫자를 입력해주세요."],
  ["", "11234", "4개의 숫자를 입력해주세요."],
  ["", "9876", "이미 시도한 값입니다. 다시 입력해주세요."],
  ["", "0012", "중복된 숫자가 있습니다. 다시 입력해주세요."],
  ["", "0123", "1부터 9까지의 숫자만 입력해주세요."],
  ["digits=0-9&leading-zero=no", "0123", "첫 자리에는 0이 아닌 숫자를 입력해주세요."],
]) {
  test(`${typed} is refused at no cost: ${message}`, async ({ page }) => {
    await startBaseball(page, `seed=refuse&${query}`);
    await guess(page, ["9876", typed]);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(guessInput(page)).toHaveValue(typed);
    await expect(guessInput(page)).toBeFocused();
    await expect(page.getByText("시도 1 / 10")).toBeVisible();
  });
}

test("separators go silently, other characters with a message", async ({ page }) => {
  await startBaseball(page);
  await guessInput(page).fill("１ 2,3-４");
  await expect(guessInput(page)).toHaveValue("1234");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await guessInput(page).fill("1.2😀<b>3");
  await expect(guessInput(page)).toHaveValue("123");
  await expect(page.getByRole("alert")).toHaveText("숫자만 입력해주세요.");
});

test("editing in the middle keeps the caret, by key and by keypad", async ({ page }) => {
  await startBaseball(page);
  for (const key of ["1", "4", "ArrowLeft", "x", "2"]) await page.keyboard.press(key);
  await button(page, "9").click();
  await button(page, "지우기").click();
  await button(page, "3").click();
  await expect(guessInput(page)).toHaveValue("1234");
  await expect(guessInput(page)).toBeFocused();
  await expect(guessInput(page)).toHaveAttribute("inputmode", "none");
});

test("digits reach the input from anywhere on the page", async ({ page }) => {
  await startBaseball(page, "seed=a");
  await page.getByRole("heading").click();
  await guess(page, ["1234"]);
  await expect(cards(page)).toHaveCount(1);
});

for (const enters of [1, 2]) {
  test(`an input method that sends ${enters} Enter makes one guess`, async ({ page }) => {
    const secret = secretOf("seed=ime");
    await startBaseball(page, "seed=ime");
    const devtools = await page.context().newCDPSession(page);
    for (const digits of [misses(secret, "near")[0], secret]) {
      const text = digits.replace(/\d/g, (digit) => "０１２３４５６７８９"[Number(digit)]);
      await devtools.send("Input.imeSetComposition", { text, selectionStart: 4, selectionEnd: 4 });
      const enter = {
        type: "rawKeyDown",
        key: "Process",
        code: "Enter",
        windowsVirtualKeyCode: 229,
      } as const;
      await devtools.send("Input.dispatchKeyEvent", enter);
      await devtools.send("Input.insertText", { text });
      if (enters === 2) await page.keyboard.press("Enter");
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    await expect(page.getByRole("dialog")).toContainText("총 2번만에 성공");
  });
}

test("the rules dialog starts a game with the chosen rules", async ({ page }) => {
  await page.goto("baseball/");
  await button(page, "규칙 바꾸기").click();
  for (const name of ["5", "0–9, 첫 자리 0 제외", "끄기"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await page.getByRole("slider", { name: "기회" }).fill("30");
  await button(page, "새로 시작").click();
  await expect(page).toHaveURL(/\?length=5&digits=0-9&leading-zero=no&tries=30&outs=off$/);
  await guess(page, ["01234"], "touch");
  await expect(page.getByRole("alert")).toContainText("첫 자리에는");
  await expect(page.getByText("시도 0 / 30")).toBeVisible();
});

test("nothing shows the secret before the end", async ({ page }) => {
  const secret = secretOf("seed=hidden");
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  await startBaseball(page, "seed=hidden");
  await guess(page, misses(secret, "near").slice(0, 2));
  const stored = await page.evaluate(() => JSON.stringify(localStorage).replace(/\w{13,}/g, ""));
  for (const place of [await page.locator("#app").innerHTML(), page.url(), logged.join(), stored]) {
    expect(place).not.toContain(secret);
  }
});

test("English has the stated words", async ({ page }) => {
  const secret = secretOf("seed=en");
  await startBaseball(page, "seed=en&lang=en");
  const out = misses(secret, "outs")[0];
  await guess(page, [secret[1] + secret[0] + secret.slice(2), out, secret]);
  await expect(page.getByRole("dialog")).toContainText("Home run!Solved in 3");
  await button(page, "Close").click();
  await expect(cards(page)).toHaveText([/Home run!$/, /Out$/, /2 Strike, 2 Ball$/]);
});

test("an event that a change itself sets off does not stop the page", async ({ page }) => {
  await startBaseball(page, "seed=a");
  // Firefox ends a composition from inside the call that sets the value.
  await guessInput(page).evaluate((input) => {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")!;
    const setAndTell = (text: string) => {
      set!.call(input, text);
      for (const name of ["compositionend", "input"]) input.dispatchEvent(new Event(name));
    };
    Object.defineProperty(input, "value", { get, set: setAndTell });
  });
  await guess(page, ["1234"], "touch");
  await expect(cards(page)).toHaveCount(1);
});

test("digits typed under other rules do not follow into a resumed game", async ({ page }) => {
  await startBaseball(page, "length=5");
  await guess(page, ["12345"]);
  await startBaseball(page);
  await page.keyboard.type("12");
  await button(page, "새 게임").click();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await button(page, "새로 시작").click();
  await button(page, "3").tap();
  await expect(guessInput(page)).toHaveValue("3");
});

test("an earlier game's pause does not cut the next one's short", async ({ page }) => {
  await page.clock.install();
  await page.goto("baseball/?tries=1");
  await expect(button(page, "예")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Enter");
  await guess(page, ["1234"]);
  await page.clock.runFor(500);
  await button(page, "다시 하기").press("Enter");
  await page.clock.runFor(500);
  await expect(page.getByRole("status")).toHaveText("상대가 숫자를 고르고 있어요…");
});
