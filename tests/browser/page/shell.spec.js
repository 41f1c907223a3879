import { diceTranscript } from "../data.js";
import { button, drawn, expect, expectDice, expectScores, notice, open, press, spoken, test, throwsCounted } from "./helpers.js";

test("Back, Forward and reload behave, and an unknown address leads home", async ({ page }) => {
  await open(page, "#/nowhere");
  await expect(page).toHaveURL(/#\/$/);
  await page.getByRole("main").getByRole("link", { name: /^Dice Race/ }).click();
  await expect(page).toHaveTitle("Dice · Parlour");
  await page.getByRole("navigation").getByRole("link", { name: "Punch" }).click();
  await page.goBack();
  await expect(page).toHaveTitle("Dice · Parlour");
  await page.goForward();
  await page.reload();
  await expect(page).toHaveTitle("Punch · Parlour");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the browser picks the language, and the user can change it for good", async ({ page }) => {
    await open(page, "#/rps");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator(".choice")).toHaveText(["가위", "바위", "보"]);
    await page.getByRole("combobox", { name: "언어" }).selectOption("Suomi");
    await page.reload();
    await expect(page.locator(".choice")).toHaveText(["Kivi", "Paperi", "Sakset"]);
    await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  });
});

test.describe("keyboard", () => {
  test("focus follows the game, so Enter and H play it", async ({ page }) => {
    const { presses, rounds } = diceTranscript("dice-23");
    await open(page, "#/dice?seed=23");
    await button(page, "Roll for the computer").focus();
    for (const name of presses) await page.keyboard.press(name === "Hold" ? "h" : "Enter");
    await page.keyboard.press("Enter");
    await expectScores(page, ...rounds.at(-1));
    await page.keyboard.press("Tab");
    await expect(button(page, "Play again")).toBeFocused();
  });

  test("shortcuts act only in the game, never in a field, and never on repeat", async ({ page }) => {
    await open(page, "#/rps");
    await page.getByRole("link", { name: "Parlour" }).press("r");
    await button(page, "Paper").press("Control+s");
    expect(await throwsCounted(page)).toBe(0);
    for (const key of ["r", "Enter"]) {
      for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await button(page, "Paper").dispatchEvent("keydown", { key: "ㄴ", code: "KeyS" });
    expect(await throwsCounted(page)).toBe(3);

    await open(page, "#/classic/rps");
    await page.getByRole("textbox").pressSequentially("01");
    await expect(page.getByRole("textbox")).toHaveValue("01");
    await expect(page.getByRole("log")).not.toContainText("Computer :");
  });
});

test.describe("a quick second tap", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("counts, and does not zoom", async ({ page }) => {
    await open(page, "#/rps");
    const { x, y } = await button(page, "Rock").boundingBox();
    for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(x + 30, y + 30);
    await expect.poll(() => throwsCounted(page)).toBe(6);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(button(page, "Rock")).toHaveCSS("touch-action", "manipulation");
  });

  test("does not roll for the other side", async ({ page }) => {
    await open(page, "#/dice?seed=23");
    await press(page, "Roll for the computer");
    await button(page, "Roll for the computer").dblclick();
    await expectDice(page, [3, 1]);
  });

  test("does not follow the link that was under a notice", async ({ page }) => {
    await open(page, "#/classic/rps");
    await press(page, "Rock", "Start over");
    await button(page, "Close").dblclick();
    await expect(notice(page)).toHaveCount(0);
    await expect(page).toHaveURL(/classic/);
  });

  test("does not press what the first tap brought under the thumb", async ({ page }) => {
    await open(page, "#/rps");
    const paper = await button(page, "Paper").boundingBox();
    await open(page, "#/");
    const door = await page.locator(".door").last().boundingBox();
    const y = door.y + door.height - 4;
    expect(y).toBeGreaterThan(paper.y);
    await page.mouse.click(paper.x + 20, y);
    await button(page, "Paper").waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await throwsCounted(page)).toBe(0);
    await page.mouse.click(paper.x + 20, y);
    expect(await throwsCounted(page)).toBe(1);
  });
});

test("every result is announced afresh, even in the same words", async ({ page }) => {
  await open(page, "#/rps");
  await press(page, "Rock");
  const first = await spoken(page).locator("p").elementHandle();
  await press(page, "Rock");
  await expect.poll(() => first.evaluate((line) => line.isConnected)).toBe(false);
});

test("a press is answered at once, and the side panels follow after its frame", async ({ page }) => {
  await open(page, "#/dice?seed=23");
  await expect(page.locator(".side")).toContainText("Every turn will be listed here");
  const counts = await button(page, "Roll for the computer").evaluate((roll) => {
    roll.click();
    return [".felt .die", ".side .die"].map((dice) => document.querySelectorAll(dice).length);
  });
  expect(counts).toEqual([1, 0]);
  await expect(page.locator(".side .die")).toHaveCount(1);
});

test("a side panel that is pressed and a sheet that is opened are up to date at once", async ({ page }) => {
  await open(page, "#/rps");
  const proof = await button(page, "Rock").evaluate((rock) => {
    rock.click();
    document.querySelector(".sealed").click();
    return document.querySelector(":modal .command")?.textContent;
  });
  expect(proof).toContain("sha256sum");
  await open(page, "#/punch");
  const isDown = await button(page, "US").evaluate((us) => (us.click(), us.ariaPressed));
  expect(isDown).toBe("true");
});

test("the strategy page does not shift as its answer arrives", async ({ page }) => {
  await open(page, "#/dice/strategy");
  await expect(page.locator(".figures-table td").first()).toContainText("%");
  await drawn(page);
  const shift = await page.evaluate(() => {
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    return shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.001);
});

test("a notice hides no button of the game, nor the keyboard's place", async ({ page }) => {
  await open(page, "#/dice?seed=x");
  const isOnTop = (control) => control.evaluate((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  await expect(notice(page)).toBeVisible();
  expect(await isOnTop(button(page, "Options"))).toBe(true);
  for (let stops = 0; stops < 5; stops++) {
    await page.keyboard.press("Shift+Tab");
    expect(await isOnTop(page.locator(".bar :focus"))).toBe(true);
  }
});

test.describe("when it cannot start", () => {
  for (const file of [/\.wasm$/, /parlour-site.*\.js$/]) {
    test(`a missing ${file} is reported`, async ({ page }) => {
      await page.route(file, (request) => request.abort());
      await page.goto("");
      await expect(page.getByRole("alert")).toContainText("Parlour could not load");
    });
  }

  test("JavaScript being off is reported", async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(site.url);
    expect(await page.locator("main").innerText()).toContain("Parlour needs JavaScript");
    await page.close();
  });
});

test("on a page with no place for it, the module is only a library", async ({ page }) => {
  await open(page, "#/");
  const result = await page.evaluate(async () => {
    document.body.replaceChildren();
    const library = await import(`${document.querySelector("link[rel=modulepreload]").href}?again`);
    await library.default({ module_or_path: document.querySelector("link[as=fetch]").href });
    return [library.winner(2, 1), document.body.childElementCount];
  });
  expect(result).toEqual(["player", 0]);
});
