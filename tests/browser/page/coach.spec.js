// What the review, the strategy page and the lanes need a browser for. The rest is in src/shell/app/tests.
import { playSample } from "./dice-helpers.js";
import { expect, open, press, test } from "./helpers.js";
import { STATES } from "./states.js";

test("the review shows its verdict and the decision to change without scrolling, and folds the sums away", async ({
  page,
}) => {
  await playSample(page, "dice-67");
  await press(page, "Review");
  await expect(page.locator(".review .headline")).toBeInViewport();
  await expect(page.getByRole("heading", { name: "The costliest choice" })).toBeInViewport();
  await expect(page.locator(".ledger")).toBeHidden();
  await page.getByText("Luck and errors, added up").click();
  await expect(page.locator(".ledger")).toBeVisible();
});

test("the strategy page solves the game on its own timer", async ({ page }) => {
  await open(page, "#/dice/strategy");
  await expect(page.locator(".figures-table td")).toHaveText(["59.4 %", "61.6 %"]);
});

for (const locale of ["en", "fi", "ko"]) {
  test.describe(`at 320 px in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("the perfect computer's name fits its lane, and makes it no higher", async ({ page }) => {
      await STATES["dice first"](page);
      const lane = page.locator(".lane").first();
      const [name, { height }] = [await lane.locator(".name").textContent(), await lane.boundingBox()];
      await STATES["dice against perfect"](page);
      await expect(lane.locator(".name")).not.toHaveText(name);
      expect(await lane.locator(".name").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      expect((await lane.boundingBox()).height).toBe(height);
    });
  });
}
