import AxeBuilder from "@axe-core/playwright";
import { button, expect, notice, press, spoken, test } from "./helpers.js";
import {
  adjust,
  amounts,
  field,
  figures,
  fill,
  openRow,
  paste,
  startAtThePunch,
  useUnits,
} from "./punch-helpers.js";

startAtThePunch();

test("it opens with the original's sample, and the bowl fills as you type", async ({ page }) => {
  await expect(figures(page)).toHaveText(["13.3 %"]);
  for (const name of ["Alcoholic drink: amount", "Alcoholic drink: strength", "Mixer: amount"]) {
    await expect(field(page, name)).toBeInViewport({ ratio: 1 });
  }
  const level = () =>
    page.locator(".liquid").evaluate((liquid) => parseInt(liquid.style.getPropertyValue("--level")));
  const [before, steps] = [await level(), await page.evaluate(() => history.length)];
  for (const typed of ["3,0", "3.0"]) {
    await fill(page, { "Mixer: amount": typed });
    await expect(spoken(page)).toHaveText("10.0 %");
  }
  expect(await level()).toBeGreaterThan(before);
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("typing never moves the caret, in Korean composition too", async ({ page, context }) => {
  await fill(page, { "Mixer: amount": "15" });
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(",x");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2");
  await expect(field(page, "Mixer: amount")).toHaveValue("1,25");

  const keyboard = await context.newCDPSession(page);
  await field(page, "Name of ingredient 1").focus();
  for (const steps of [
    ["ㅅ", "소"],
    ["ㅈ", "주"],
  ]) {
    for (const text of steps)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: steps.at(-1) });
  }
  await expect(field(page, "Name of ingredient 1")).toHaveValue("소주");
  await expect(field(page, "소주: strength")).toHaveAccessibleDescription("assumed");
});

test("the focus goes to the field that is to be typed in next", async ({ page }) => {
  await fill(page, {
    "Alcoholic drink: amount": "0,7",
    "Alcoholic drink: strength": "37.5",
    "Mixer: amount": "2 x 1.5",
  });
  for (const name of ["Juice", "Ice"]) {
    await press(page, "Add an ingredient", name);
    await page.keyboard.type("1");
  }
  await expect(figures(page)).toHaveText(["5.6 %", "4.6 %"]);
  await expect(figures(page).first()).toBeInViewport();

  await paste(page, "1 l water\n1 l zorblax 0%");
  await page.getByText("Taste: not known").click();
  await press(page, "Enter its sugar and acid");
  await expect(page.getByRole("textbox", { name: /^Sugar/ })).toBeFocused();

  await press(page, "Paste a recipe");
  await page.locator("#tool textarea").fill("1 l gin");
  await press(page, "Clear");
  await expect(page.locator("#tool textarea")).toBeFocused();
});

test.describe("in America", () => {
  test.use({ locale: "en-US" });

  test("the lists of units follow a unit that is typed, one that is chosen, and a change of system", async ({
    page,
  }) => {
    await field(page, "Mixer: amount").selectText();
    await page.keyboard.type("2 gallons");
    await expect(figures(page)).toHaveText(["4.4 %"]);
    await page.getByLabel("Alcoholic drink: unit").selectOption("us-cup");
    expect(await amounts(page)).toEqual(["1 us-cup", "2 us-gal"]);

    await useUnits(page, "Metric");
    expect(await amounts(page)).toEqual([
      expect.stringMatching(/^2[34]\d ml$/),
      expect.stringMatching(/^7\.\d+ l$/),
    ]);
    await expect(
      page.getByLabel("Mixer: unit").locator("> option").filter({ hasText: "gallons" }),
    ).toHaveCount(0);
  });
});

test("the level of a top-up is set by a click in the glass, or by keys", async ({ page }) => {
  await paste(page, "0.75 l vodka 40%\n4.25 l orange juice");
  await adjust(page, "Top up");
  const { x, y, width, height } = await page.locator(".gauge .glass").boundingBox();
  await page.mouse.click(x + width / 2, y + height - 2);
  await expect(field(page, "Left (l)")).toHaveValue("0");
  await page.getByRole("slider", { name: "Level in the bowl" }).press("End");
  await expect(field(page, "Left (l)")).toHaveValue("5");
});

test("ten ingredients take a line each, and the strength and the tools stay in sight", async ({ page }) => {
  await paste(
    page,
    "gin,vodka,rum,cola,tonic,water,beer,red wine,orange juice,milk".replace(
      /[^,]+,?/g,
      (name) => `1 l ${name.replace(",", "")}\n`,
    ),
  );
  for (const row of await page.locator(".shut").all()) {
    await row.scrollIntoViewIfNeeded();
    expect((await row.boundingBox()).height).toBeLessThan(50);
    for (const part of [figures(page), page.locator(".tabs")])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  }
  await expect(page.locator(".liquid i").nth(3)).toHaveAttribute("data-colour", "brown");
});

test("Undo goes back a field at a time, and a double tap removes one row", async ({ page }) => {
  await field(page, "Mixer: amount").press("End");
  await page.keyboard.type("000");
  await press(page, "Alcoholic drink: more");
  await button(page, "Take it out of the bowl").dblclick();
  expect(await amounts(page)).toEqual(["2000 l"]);
  await button(notice(page), "Undo").press("Enter");
  await press(page, "Undo");
  expect(await amounts(page)).toEqual(["1 l", "2 l"]);
  await expect(button(page, "Undo")).toBeHidden();
});

test("axe finds nothing in any tool", async ({ page }) => {
  await paste(page, "1 bottle gin\n2 parts juice\n1 kg ice");
  await openRow(page, "gin");
  await press(page, "gin: more");
  for (const tool of await page.locator(".tabs button").all()) {
    await tool.press("Enter");
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("the strength beside a long name is shown whole", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await paste(page, "750 ml well chilled dry sparkling white wine from the cellar\n1 l tonic\n1 l cola");
  const strength = page.locator(".shut small", { hasText: "%" });
  expect(await strength.evaluate((small) => small.scrollWidth - small.clientWidth)).toBe(0);
});
