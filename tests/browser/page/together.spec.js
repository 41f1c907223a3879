// What the together page needs a browser for. The rest is in src/shell/app/tests/together.rs.
import { sealed } from "../data.js";
import { button, expect, expectDice, open, press, spoken, store, stored, test } from "./helpers.js";

const banner = (page) => page.locator(".banner").first();
const lanes = (page) => page.locator(".lanes li");
const roll = (page) => page.getByRole("button", { name: /^Roll, / });
const movesMade = async (page) =>
  (await stored(page))["parlour:evening:1a0f0002000000000a3"].match(/moves=([1-6hs]*)\|/)[1];

/** Opens a saved game after these moves. Unless `people` says otherwise, three race to 10 and Ben starts. */
async function openGame(page, moves, people = "here=0:Aino|here=1:Ben|here=2:민수|order=1,2,0|to=10") {
  await open(page, "#/");
  await store(page, [
    ["parlour:evening:1a0f0002000000000a3", sealed(`1|evening|1a0f0002000000000a3|${people}|moves=${moves}`)],
    ["parlour:setting:current-evening", sealed("2|setting|current-evening|is=1a0f0002000000000a3")],
  ]);
  await page.reload();
  await open(page, "#/together");
}

test("a decider is started from Home and played by keys, and its loser's name fills the screen", async ({
  page,
}) => {
  await open(page, "#/");
  await expect(page.getByRole("link", { name: /^Play together/ })).toBeInViewport();
  await page.getByRole("link", { name: /^Play together/ }).press("Enter");
  await press(page, ...Array(6).fill("One more player"), "Who does the dishes?");
  await page.getByLabel("Question").fill("Who <b>drives</b>?");
  await page.keyboard.press("Enter");
  while (await roll(page).count()) await page.locator("main").pressSequentially("nh".repeat(4));
  await page.reload();
  await expect(page.locator(".tray")).toContainText("Who <b>drives</b>?");
  expect((await banner(page).boundingBox()).height).toBeGreaterThan(280);
});

/** Taps twice, as a thumb that bounces does. The second tap may land a little to the side. */
async function doubleTap(page, x, y, drift = 0) {
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x + drift, y);
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a double tap rolls once, and a tap after a pause rolls again", async ({ page }) => {
    // Nothing is lower than 1, so the first roll cannot end the turn.
    await openGame(page, "1");
    const { x, y } = await roll(page).boundingBox();
    await doubleTap(page, x + 40, y + 20);
    await expect(page.locator(".tray .die")).toHaveCount(2);
    await page.waitForTimeout(450);
    const moves = await movesMade(page);
    await page.touchscreen.tap(x + 40, y + 20);
    expect(await movesMade(page)).toHaveLength(moves.length + 1);
  });

  test("a double tap that slips from Hold to Roll does not roll for the next person", async ({ page }) => {
    await openGame(page, "4");
    const { x, y } = await button(page, "Hold").boundingBox();
    await doubleTap(page, x + 4, y + 20, -20);
    expect(await movesMade(page)).toBe("4h");
  });

  test("a double tap whose first half busts does not roll for the next person", async ({ page }) => {
    // Five rolls in six bust after a 6.
    do {
      await openGame(page, "6");
      const { x, y } = await roll(page).boundingBox();
      await doubleTap(page, x + 40, y + 20);
      expect(await movesMade(page)).toHaveLength(2);
    } while ((await movesMade(page)) === "66");
    await expect(roll(page)).toHaveText("Roll, 민수");
  });
});

test("a second key never plays the next person's turn, and a roll hides Take back", async ({ page }) => {
  await openGame(page, "4");
  await button(page, "Hold").press("Enter");
  await expect(spoken(page)).toHaveText("Ben banks 4. Ahead: Ben, with 4. 민수 to roll.");
  for (const key of ["Enter", "r", "h"]) await page.keyboard.press(key);
  await expect(button(page, "Take back")).toBeVisible();
  await roll(page).press("Enter");
  await expect(button(page, "Take back")).toBeHidden();

  while (await button(page, "Hold").isEnabled()) await page.keyboard.press("Enter");
  const moves = await movesMade(page);
  for (const key of ["Enter", "r"]) await page.keyboard.press(key);
  expect(await movesMade(page)).toBe(moves);
});

test("the deciding roll, its reason and the way to the standings show with the result", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const wide = "민".repeat(32);
  for (const goal of ["to=10", "question="]) {
    await openGame(page, "66h53", `here=0:${wide}|here=1:${"W".repeat(32)}|order=0,1|${goal}`);
    await expectDice(page, [5, 3]);
    await expect(page.locator(".caption")).toContainText("3 is lower than 5");
    for (const part of await page.locator(".tray :is(.die, .caption, .banner span)").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, "Standings")).toBeInViewport({ ratio: 1 });
  }
});

test("32 wide letters stay inside the Roll button", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openGame(page, "4", `here=0:${"민".repeat(32)}|here=1:Ben|order=0,1|to=10`);
  await expect(button(page, "Hold")).toBeInViewport({ ratio: 1 });
  const [outer, inner] = [await roll(page).boundingBox(), await roll(page).locator("span").boundingBox()];
  expect([inner.width < outer.width, inner.height < outer.height]).toEqual([true, true]);
});

test("a name's field takes 32 characters, and never a part of an emoji", async ({ page }) => {
  await open(page, "#/together");
  const field = page.getByLabel("Name of player 1");
  const family = "👨\u200d👩\u200d👧";
  await field.focus();
  await page.keyboard.insertText(family.repeat(7));
  await expect(field).toHaveValue(family.repeat(6));
  await page.keyboard.type("abcd");
  await expect(field).toHaveValue(`${family.repeat(6)}ab`);
});

test("Enter in one player's name moves on to the next one's", async ({ page }) => {
  await openGame(page, "66h");
  await press(page, "Players");
  await page.getByLabel("Name of player 2").press("Enter");
  await page.keyboard.type("Aino");
  await press(page, "Close");
  await expect(lanes(page).locator(".name")).toHaveText(["Aino", "Ben", "Aino (2)"]);
});

test("the first release's unfinished game for two moves to an address that survives a reload", async ({
  page,
}) => {
  await open(page, "#/");
  await store(page, [
    [
      "parlour:dice:1a0f0001000000000a2",
      sealed("1|dice|1a0f0001000000000a2|seed=5|to=10|moves=66h5|against=perfect|first=Aino|second=Ben"),
    ],
    ["parlour:setting:current-dice", sealed("1|setting|current-dice|is=1a0f0001000000000a2")],
  ]);
  await open(page, "#/dice");
  await expect(page).toHaveURL(/#\/saved\/1a0f0001000000000a2\/play$/);
  await page.reload();
  await press(page, "Hold");
  await expect(page.locator(".result")).toHaveText("Aino wins!");
});

test("twelve lanes with three-digit scores and long names fit at 320 px, and the table fills a television", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const seats = [...Array(12).keys()];
  await openGame(
    page,
    `${`${"6".repeat(17)}h`.repeat(11)}4`,
    `${seats.map((seat) => `here=${seat}:Maria-Christina W ${seat}`).join("|")}|order=${seats}|to=100`,
  );
  for (const part of [...(await lanes(page).all()), banner(page), button(page, "Hold")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(
    await page
      .locator("html, .lanes li, .lane .name, .who")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).length),
  ).toBe(0);
  await page.setViewportSize({ width: 1920, height: 1080 });
  const { width, height } = await page.locator(".table").boundingBox();
  expect([width > 1850, height > 1000 && height < 1030]).toEqual([true, true]);
});

test("the screen stays on for as long as a game lasts", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const locks = expect.poll(() => page.evaluate(() => window.locks));
  await openGame(page, "66h214");
  await locks.toBe(1);
  await press(page, "Hold");
  await locks.toBe(0);
  await button(page, "Rematch").press("Enter");
  await locks.toBe(1);
  await open(page, "#/");
  await locks.toBe(0);
});

test("the screen's lock is asked for again after the browser refuses it or takes it back", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.isRefusing = true;
    window.granted = [];
    navigator.wakeLock.request = async () => {
      if (window.isRefusing) throw new DOMException("The battery is low", "NotAllowedError");
      const lock = { released: false, release: () => (lock.released = true) };
      window.granted.push(lock);
      return lock;
    };
  });
  const locks = expect.poll(() =>
    page.evaluate(() => window.granted.map((lock) => (lock.released ? "released" : "held"))),
  );
  await openGame(page, "66h214");
  await locks.toEqual([]);

  await page.evaluate(() => (window.isRefusing = false));
  await press(page, "Rules");
  await locks.toEqual(["held"]);

  await page.evaluate(() => window.granted[0].release());
  await page.keyboard.press("Escape");
  await locks.toEqual(["released", "held"]);

  await press(page, "Hold");
  await locks.toEqual(["released", "released"]);
});
