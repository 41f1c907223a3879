import { diceTranscript, sealed } from "../data.js";
import {
  button,
  drawn,
  expect,
  expectScores,
  notice,
  open,
  press,
  spoken,
  test,
  throwsCounted,
} from "./helpers.js";

test("Back, Forward and reload behave, and an unknown address leads home", async ({ page }) => {
  await open(page, "#/nowhere");
  await expect(page).toHaveURL(/#\/$/);
  await page
    .getByRole("main")
    .getByRole("link", { name: /^Dice Race/ })
    .click();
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
  test("after a change of language, a notice follows it and the game's keys work", async ({ page }) => {
    await open(page, "#/rps");
    await press(page, "Rock", "Forget me");
    await page.getByRole("combobox").focus();
    await page.getByRole("combobox").selectOption("한국어");
    await expect(notice(page)).toContainText("되돌리기");
    await expect(notice(page)).not.toContainText(/[a-z]/);
    await page.keyboard.press("s");
    expect(await throwsCounted(page)).toBe(1);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  });

  test("the arrow keys go through the languages without leaving the list", async ({ page }) => {
    await open(page, "#/dice");
    await page.getByRole("combobox").focus();
    for (const tag of ["fi", "ko"]) {
      await page.keyboard.press("ArrowDown");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.getByRole("combobox")).toBeFocused();
    }
  });

  test("on History's last page the focus goes from Older to Newer", async ({ page }) => {
    await open(page, "#/");
    const games = [...Array(11).keys()].map((number) => `1a0f00${10 + number}000000000a2`);
    await page.evaluate(
      (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
      games.map((id) => [`parlour:dice:${id}`, sealed(`2|dice|${id}|seed=67|to=45|moves=114h`)]),
    );
    await open(page, "#/saved");
    await page.reload();
    await button(page, "Older").press("Enter");
    await expect(button(page, "Newer")).toBeFocused();
  });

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
    return [".tray .die", ".side .die"].map((dice) => document.querySelectorAll(dice).length);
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
  await page.getByText("Units and glass size").click();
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

test("a first page has few controls", async ({ page }) => {
  for (const [address, most] of Object.entries({ "#/": 8, "#/dice": 15, "#/punch": 31, "#/rps": 16 })) {
    await open(page, address);
    await expect(page.locator("h1")).toBeVisible();
    const controls = page
      .locator("a[href], button, input, select, textarea, summary")
      .filter({ visible: true });
    expect(await controls.count(), address).toBeLessThanOrEqual(most);
  }
});

test("Home leads to the saved games and to each original", async ({ page }) => {
  for (const [names, address] of [
    [["History"], "#/saved"],
    [["The original programs", "Nopanheitto"], "#/classic/dice"],
    [["The original programs", "Java"], "#/classic/rps"],
  ]) {
    await open(page, "#/");
    for (const name of names) await page.getByRole("link", { name }).press("Enter");
    await expect(page).toHaveURL(new RegExp(`${address}$`));
  }
});
