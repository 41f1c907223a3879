// What a game against the computer needs a browser for. The rest is in src/shell/app/tests/dice.rs.
import { diceTranscript } from "../data.js";
import { playSample } from "./dice-helpers.js";
import { button, expect, expectDice, expectScores, open, press, spoken, test } from "./helpers.js";

const COMPUTER = "Roll for the computer";

for (const [recording, outcome] of [
  ["dice-67", "The computer wins."],
  ["dice-23", "You win!"],
  ["dice-draw", "A draw."],
]) {
  test(`no button moves during ${recording}, and its result takes the focus and survives a reload`, async ({
    page,
  }) => {
    const { seed, presses, rounds } = diceTranscript(recording);
    const result = page.getByRole("heading", { name: outcome });
    const places = () =>
      Promise.all([COMPUTER, "Roll", "Hold"].map((name) => button(page, name).boundingBox()));
    await open(page, `#/dice?seed=${seed}`);
    const before = await places();
    for (const { y, height } of before) expect(y + height).toBeLessThanOrEqual(640);
    for (const name of presses) {
      await press(page, name);
      expect(await places()).toEqual(before);
    }
    await expect(result).toBeFocused();
    await expect(spoken(page)).toContainText(outcome);

    await page.reload();
    await expect(result).toBeVisible();
    await press(page, "Play again");
    await expect(page).toHaveURL(/#\/dice$/);
    await expectScores(page, 0, 0);
    await page.goBack();
    await expectScores(page, ...rounds.at(-1));
  });
}

test("for a newcomer the computer rolls by itself only when asked, never behind a sheet, and not before the first press", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, "#/dice?seed=23");
  await page.keyboard.press("Enter");
  await page.clock.runFor(5000);
  await expectDice(page, [3]);
  await press(page, COMPUTER, "Roll", "Roll", "Hold");
  await button(page, "Options").press("Enter");
  await page.getByRole("switch", { name: /by itself/ }).check();
  await button(page, "Close").press("Enter");
  await page.clock.runFor(10_000);
  await expect(button(page, "Roll")).toBeEnabled();

  await open(page, "#/dice?seed=67");
  await page.clock.runFor(5000);
  await expectDice(page, []);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, COMPUTER).press("Enter");
  await button(page, "Options").press("Enter");
  await page.clock.runFor(5000);
  await expectDice(page, [1]);
  await button(page, "Close").press("Enter");
  await page.clock.runFor(5000);
  await expectDice(page, [1, 1, 4]);
});

test("the rules are one tap away", async ({ page }) => {
  await open(page, "#/dice");
  await press(page, "Rules");
  await expect(page.getByText("45 or more")).toBeInViewport();
});

test("a practice game on the same dice starts with the focus on the roll button", async ({ page }) => {
  await playSample(page, "dice-67");
  await press(page, "Practise on the same dice");
  await expectScores(page, 0, 0);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
  await expectDice(page, [1, 1, 4]);
});
