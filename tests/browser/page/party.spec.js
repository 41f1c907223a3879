// What the party's page needs a real browser for: printing and the keyboard.
import { expect, test } from "./helpers.js";
import { STATES } from "./states.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("each guests' card is printed alone on its page, and the cook's sheet without the rest", async ({
  page,
}) => {
  await STATES["party cards"](page);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator(".card:visible")).toHaveCount(2);
  await expect(page.locator("button:visible, input:visible, a:visible")).toHaveCount(0);
  await expect(page.locator(".card h3").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(pagesIn(await page.pdf())).toBe(2);

  await page.emulateMedia({ media: "screen" });
  await page.getByRole("button", { name: "Cook’s sheet" }).click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".steps:visible")).toHaveCount(1);
  await expect(page.locator(".purchases:visible")).toHaveCount(0);
});

test("a price is typed letter by letter without losing the focus, and goes in the cupboard", async ({
  page,
}) => {
  await STATES["party budget"](page);
  await page.getByRole("switch").check();
  const gin = page.getByRole("group", { name: "gin" });
  await gin.getByLabel("Bottle size").clear();
  await page.keyboard.type("1,5 l");
  await page.keyboard.press("Tab");
  await page.keyboard.type("30,50");
  await expect(gin.getByLabel("Price of 1.5 l")).toBeFocused();
  await page.getByRole("link", { name: "Cupboard" }).click();
  await expect(page.locator(".shut", { hasText: "€30.50" })).toContainText("gin");
});

test("a cupboard's questions are answered by keyboard, and the focus stays with the thing", async ({
  page,
}) => {
  await STATES["cupboard first"](page);
  await page.getByRole("textbox").fill("Zorblax");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Half a bottle" }).press("Enter");
  await expect(page.locator(".shut > button")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Left", { exact: true })).toBeFocused();
});
