import { execSync } from "node:child_process";
import { button, drawn, expect, notice, open, press, spoken, test, throwsCounted } from "./helpers.js";

test("a throw is shown and announced, and sha256sum opens its envelope", async ({ page }) => {
  await open(page, "#/rps");
  const nonces = new Set();
  for (const hand of ["Rock", "Paper"]) {
    await press(page, "The sealed hand");
    const promised = await page.locator("code.next").innerText();
    await press(page, "Close", hand);
    const [yours, theirs] = await page.locator(".hand").allInnerTexts();
    expect(yours).toBe(hand);
    await expect(spoken(page)).toContainText(`You: ${hand}. Computer: ${theirs}.`);

    await press(page, "The sealed hand");
    await page.locator("#envelope summary").press("Enter");
    const command = await page.locator("code.command").innerText();
    expect(command).toMatch(new RegExp(`^printf %s ${theirs.toLowerCase()}:[0-9a-f]{32} \\| sha256sum$`));
    expect(execSync(command, { encoding: "utf8" })).toBe(`${promised}  -\n`);
    nonces.add(command.split(":")[1]);
    await press(page, "Close");
  }
  expect(nonces.size).toBe(2);
});

test("the browser's random numbers give every hand, and the document does not grow", async ({ page }) => {
  await open(page, "#/rps");
  async function throwRock(times) {
    await button(page, "Rock").evaluate((rock, times) => {
      for (let thrown = 0; thrown < times; thrown++) rock.click();
    }, times);
    await drawn(page);
    // How many habits are named is not growth.
    return page.evaluate(() => document.querySelectorAll(":not(.findings *)").length);
  }
  expect(await throwRock(30)).toBe(await throwRock(270));
  // Six standard deviations either way.
  for (const count of await page.locator(".play .tally dd").allTextContents()) {
    expect(Math.abs(count - 100)).toBeLessThan(49);
  }
});

test("keys throw the hands, and the focus goes to the result of a match and to the Undo of Forget me", async ({
  page,
}) => {
  await open(page, "#/rps");
  await page.locator("main").pressSequentially("rps");
  await press(page, "Forget me");
  await expect(button(notice(page), "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await throwsCounted(page)).toBe(3);

  await press(page, "Options", "3");
  await page.keyboard.press("Escape");
  await button(page, "Rock").pressSequentially("r".repeat(60));
  await expect(page.locator(".result")).toBeFocused();
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [412, 915],
  [740, 360],
  [1280, 800],
]) {
  test(`at ${width} × ${height}, a 51st tap on any hand meets no control`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "#/rps/test");
    await page.keyboard.type("rps".repeat(16) + "r");
    await expect(page.locator(".aids")).toContainText("49 of 50");
    const hands = await page.locator(".choices").boundingBox();
    await press(page, "Paper");
    await expect(page.locator(".judged")).toBeVisible();
    await drawn(page);
    for (const control of await page.locator("main :is(button, a, summary):visible").all()) {
      const box = await control.boundingBox();
      const isAcross = box.x < hands.x + hands.width && hands.x < box.x + box.width;
      const isLevel = box.y < hands.y + hands.height && hands.y < box.y + box.height;
      expect(isAcross && isLevel, await control.innerText()).toBe(false);
    }
  });
}
