// The punch page's tools as sheets: the history, the focus, small screens and the keyboard.
import { button, drawn, expect, open, press, test } from "./helpers.js";
import { adjust, field, figures, fill, paste, toolHasClosed } from "./punch-helpers.js";

const LONG_RECIPE = "1 l gin\n2 l tonic\n".repeat(12);

const tool = (page) => page.getByRole("dialog");
const pastedText = (page) => page.locator("#tool textarea");

test("Back and Escape close each tool and return the focus, and Forward opens it again", async ({ page }) => {
  await open(page, "#/punch");
  for (const name of ["My bowls", "Paste a recipe", "Adjust the bowl"]) {
    await button(page, name).press("Enter");
    await page.goBack();
    await expect(tool(page)).toBeHidden();
    await expect(button(page, name)).toBeFocused();
    await page.goForward();
    await expect(tool(page)).toHaveAccessibleName(name);
    await page.keyboard.press("Escape");
    await toolHasClosed(page);
    await expect(page).toHaveURL(/#\/punch$/);
  }
});

test("an address opens its tool, after a reload too, and Back then shows the bowl", async ({ page }) => {
  for (const [address, name] of [
    ["#/punch/paste", "Paste a recipe"],
    ["#/punch/bowls", "My bowls"],
  ]) {
    await open(page, address);
    await expect(tool(page)).toHaveAccessibleName(name);
    await page.reload();
    await expect(tool(page)).toHaveAccessibleName(name);
    await page.goBack();
    await expect(tool(page)).toBeHidden();
    await expect(figures(page)).toHaveText(["13.3 %"]);
  }
});

test("a pasted text and a top-up are there after Back and a reload", async ({ page }) => {
  await open(page, "#/punch");
  await press(page, "Paste a recipe");
  await expect(pastedText(page)).toBeFocused();
  await page.keyboard.type("1 l gin");
  await page.goBack();
  await adjust(page, "Top up");
  await fill(page, { "Left (l)": "1.25" });
  await page.goBack();
  await page.reload();

  await button(page, "Adjust the bowl").press("Enter");
  await expect(field(page, "Left (l)")).toHaveValue("1.25");
  await page.goBack();
  await button(page, "Paste a recipe").press("Enter");
  await expect(pastedText(page)).toHaveValue("1 l gin");
});

test("a bowl that is opened from a tool is shown from its top", async ({ page }) => {
  await open(page, "#/punch");
  await paste(page, LONG_RECIPE);
  await page.locator(".shut").last().scrollIntoViewIfNeeded();
  await paste(page, `# Next\n${LONG_RECIPE}`);
  await expect(page.getByRole("heading", { name: "Next" })).toBeInViewport();
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 720, height: 360 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width} px the main button, Close and a notice stay in sight of a long tool`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, "#/punch/paste");
    await pastedText(page).fill(LONG_RECIPE);
    for (const place of [pastedText(page), page.locator(".reading li").last()]) {
      await place.scrollIntoViewIfNeeded();
      for (const name of ["Open as a new bowl", "Close"])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await press(page, "Open as a new bowl");

    await adjust(page, "Top up");
    await expect(button(page, "I added it")).toBeInViewport({ ratio: 1 });
    await button(page, "I added it").press("Enter");
    await expect(page.locator("#tool .answer")).toBeFocused();
    await button(page, "Start again from the recipe").press("Enter");
    await expect(button(tool(page), "Undo")).toBeInViewport({ ratio: 1 });
  });
}

test("the main button stays above a phone's keyboard", async ({ page }) => {
  const heightAboveKeyboard = 330;
  await open(page, "#/punch/paste");
  await pastedText(page).fill(LONG_RECIPE);
  await page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
  }, heightAboveKeyboard);
  await drawn(page);
  const [text, main] = [
    await pastedText(page).boundingBox(),
    await button(page, "Open as a new bowl").boundingBox(),
  ];
  expect(main.y + main.height).toBeLessThanOrEqual(heightAboveKeyboard);
  expect(text.y + text.height).toBeLessThanOrEqual(main.y);
});

for (const locale of ["en-GB", "fi-FI", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("the bar's five labels are whole and at least 12 px on a small phone", async ({ page }) => {
      await open(page, "#/punch");
      const entries = await page.locator(".tabs > *").all();
      expect(entries).toHaveLength(5);
      for (const entry of entries) {
        await expect(entry).toBeInViewport({ ratio: 1 });
        const size = await entry.evaluate((entry) => parseFloat(getComputedStyle(entry).fontSize));
        expect(size).toBeGreaterThanOrEqual(12);
      }
    });
  });
}
