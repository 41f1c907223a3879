import { button, drawn, expect, expectDice, notice, open, press, test, throwsCounted } from "./helpers.js";
import { field, figures, showNotes } from "./punch-helpers.js";

test.use({ hasTouch: true, isMobile: true });

/** Moves Home's card to rock-paper-scissors to where Paper will be, and gives its box. */
async function cardOverPaper(page) {
  await open(page, "#/rps");
  const paper = await button(page, "Paper").boundingBox();
  await open(page, "#/");
  const card = page.locator(".link-card[data-program]").last();
  await card.evaluate(
    (card, bottom) => (card.style.translate = `0 ${bottom - card.getBoundingClientRect().bottom}px`),
    paper.y + paper.height / 2,
  );
  return card.boundingBox();
}

test.describe("a quick second tap", () => {
  test("counts, and does not zoom", async ({ page }) => {
    await open(page, "#/rps");
    const { x, y } = await button(page, "Rock").boundingBox();
    for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(x + 30, y + 30);
    await expect.poll(() => throwsCounted(page)).toBe(6);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(button(page, "Rock")).toHaveCSS("touch-action", "manipulation");
  });

  test("by a thumb that lands a little aside does not throw a hand from Home", async ({ page }) => {
    const { x, y, width, height } = await cardOverPaper(page);
    const input = await page.context().newCDPSession(page);
    const start = Date.now();
    await page.evaluate(() => Object.defineProperty(UIEvent.prototype, "detail", { value: 1 }));
    for (const [ms, aside] of [
      [0, 0],
      [200, 20],
    ]) {
      const touchPoints = [{ x: x + width / 2 + aside, y: y + height - 4 }];
      await input.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp: (start + ms) / 1000,
      });
      await input.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: (start + ms + 30) / 1000,
      });
      await button(page, "Paper").waitFor();
    }
    await expect(button(page, "Paper")).toBeFocused();
    expect(await throwsCounted(page)).toBe(0);
  });

  test("does not take an Undo away", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 1600 });
    for (const [address, undoable] of [
      ["classic/rps", "Start over"],
      ["rps", "Forget me"],
    ]) {
      await open(page, `#/${address}`);
      await press(page, "Rock");
      const before = await page.locator(".transcript, .play .tally").textContent();
      await button(page, undoable).dblclick();
      await press(page, "Undo");
      await expect(page.locator(".transcript, .play .tally")).toHaveText(before);
    }
  });

  test("does not roll for the other side", async ({ page }) => {
    await open(page, "#/dice?seed=23");
    await press(page, "Roll for the computer");
    await button(page, "Roll for the computer").dblclick();
    await expectDice(page, [3, 1]);
  });

  for (const [when, pause, detail, throws] of [
    ["on iOS, which counts each as a first", 120, 1, 0],
    ["of a slow mouse", 450, 2, 0],
    ["unless there was time to aim", 600, 1, 1],
  ]) {
    test(`does not press what the first brought under the thumb, ${when}`, async ({ page }) => {
      const card = await cardOverPaper(page);
      const [x, y] = [card.x + card.width / 2, card.y + card.height - 4];
      // With times of its own, so that a busy machine changes nothing.
      const input = await page.context().newCDPSession(page);
      const start = Date.now();
      const tap = async (ms, clickCount) => {
        for (const type of ["mousePressed", "mouseReleased"]) {
          await input.send("Input.dispatchMouseEvent", {
            type,
            x,
            y,
            clickCount,
            button: "left",
            timestamp: (start + ms) / 1000,
          });
        }
      };
      await tap(0, 1);
      await button(page, "Paper").waitFor();
      await tap(pause, detail);
      expect(await throwsCounted(page)).toBe(throws);
      await tap(pause + 1000, 1);
      expect(await throwsCounted(page)).toBe(throws + 1);
    });
  }
});

test("the keys that a decimal keypad lacks are under the amount, and leave the caret in it", async ({
  page,
}) => {
  await open(page, "#/punch");
  await expect(button(page, "Space")).toHaveCount(0);
  const amount = field(page, "Mixer: amount");
  for (const [keys, typed, strength] of [
    [["1", "Space", "1", "Fraction bar", "2"], "1 1/2", /^16\./],
    [["2", "Times", "1.5"], "2 x 1.5", /^10\.0/],
    [["2", "Range dash", "4"], "2-4", /^10\.0/],
  ]) {
    await amount.selectText();
    for (const key of keys) await (/\d/.test(key) ? page.keyboard.type(key) : button(page, key).tap());
    await expect(amount).toHaveValue(typed);
    await expect(figures(page)).toHaveText([strength]);
  }
  await button(page, "Add an ingredient").tap();
  await expect(page.locator(".row")).toHaveCount(3);
});

test.describe("in Firefox on Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:133.0) Gecko/133.0 Firefox/133.0" });

  test("vibration is not offered", async ({ page }) => {
    await open(page, "#/rps");
    await press(page, "Options");
    await expect(page.locator(".switch")).toHaveText(["Sound"]);
  });
});

test("a notice moves no button of the game, and one far down a page comes where the press was", async ({
  page,
}) => {
  await open(page, "#/dice");
  const place = await page.locator(".controls").boundingBox();
  await open(page, "#/dice?seed=x");
  await expect(notice(page)).toBeVisible();
  expect(await page.locator(".controls").boundingBox()).toEqual(place);

  await open(page, "#/punch");
  await showNotes(page);
  await press(page, "Copy as text");
  await drawn(page);
  for (const near of [notice(page), button(page, "Copy as text")])
    await expect(near).toBeInViewport({ ratio: 0.99 });
});
