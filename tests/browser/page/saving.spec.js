import {
  expect,
  expectDice,
  expectScores,
  open,
  press,
  spoken,
  stored,
  test,
  throwsCounted,
} from "./helpers.js";
import { fill, openRow } from "./punch-helpers.js";
import { exportFile, fillStorage, freeStorage, sign } from "./saving-helpers.js";

const COMPUTER = "Roll for the computer";

test("an unseeded game, the tally and the settings survive a closed tab", async ({ page, context }) => {
  await open(page, "#/rps");
  await press(page, "Rock", "Paper");
  await open(page, "#/dice");
  await press(page, "Options");
  await page.getByRole("switch", { name: /by itself/ }).check();
  await press(page, "Close", COMPUTER, "Roll");
  const table = await page.locator(".play").innerText();
  expect(Object.keys(await stored(page)).filter((key) => !key.startsWith("parlour:"))).toEqual([]);
  await page.close();

  const again = await context.newPage();
  await open(again, "#/dice");
  expect(await again.locator(".play").innerText()).toBe(table);
  await press(again, "Options");
  await expect(again.getByRole("switch", { name: /by itself/ })).toBeChecked();
  await press(again, "Close");
  await open(again, "#/rps");
  expect(await throwsCounted(again)).toBe(2);
});

test("two tabs keep each other's games and tallies", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "#/dice?seed=67");
  await open(other, "#/dice?seed=23");
  for (const tab of [page, other, page, other]) await press(tab, COMPUTER);
  await Promise.all([page.reload(), other.reload()]);
  await expectDice(page, [1, 1]);
  await expectDice(other, [3, 1]);

  for (const tab of [page, other]) await open(tab, "#/rps");
  for (const tab of [page, other, other, page, other]) await press(tab, "Rock");
  await expect.poll(() => throwsCounted(page)).toBe(5);
});

for (const [fault, cause] of Object.entries({
  blocked: (page) =>
    page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
    }),
  full: (page) => open(page, "index.html").then(() => fillStorage(page, 0)),
})) {
  test(`storage that is ${fault}: play on, with a sign and Export on every page`, async ({ page }) => {
    await cause(page);
    await open(page, "#/dice?seed=67");
    await expect(sign(page)).toHaveCount(0);
    const place = await page.locator(".controls").boundingBox();
    await press(page, COMPUTER);
    await expect(spoken(page)).toContainText("Not saved");
    expect(await page.locator(".controls").boundingBox()).toEqual(place);
    await press(page, COMPUTER, COMPUTER);
    for (const address of ["", "rps", "punch", "classic/rps", "saved", "s/x", "dice?seed=67"]) {
      await open(page, `#/${address}`);
      await page.mouse.wheel(0, 2000);
      await expect(sign(page)).toBeInViewport({ ratio: 1 });
    }
    await expectScores(page, 0, 6);
    expect(await exportFile(page, "Export")).toContain("moves=114h");
  });
}

test("what was held is written at the next press or when the page is hidden, and a second outage warns again", async ({
  page,
}) => {
  await open(page, "#/punch");
  for (const [name, after] of [
    ["gin", () => press(page, "Mixer: more")],
    [
      "dark rum",
      () =>
        page.evaluate(() =>
          Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(
            new Event("visibilitychange"),
          ),
        ),
    ],
    ["sparkling wine", () => page.reload()],
  ]) {
    await fillStorage(page, 0);
    await openRow(page, "");
    await fill(page, { "Name of ingredient 1": name });
    await expect(sign(page)).toContainText("Not saved");
    await freeStorage(page);
    await after();
    expect(JSON.stringify(await stored(page))).toContain(`liquid=${name}`);
    await expect(sign(page)).toHaveCount(0);
  }
});

test("two tabs that hold one bowl keep both versions when a third makes room", async ({ page, context }) => {
  const [second, third] = [await context.newPage(), await context.newPage()];
  const tabs = Object.entries({ "London dry gin": page, "dark rum": second });
  await open(third, "#/");
  await open(page, "#/punch");
  await fill(page, { "Mixer: amount": "3" });
  await open(second, "#/punch");
  await fillStorage(third, 0);
  for (const [name, tab] of tabs) {
    await tab.waitForFunction(() => localStorage.getItem("filler-last") === "full");
    await openRow(tab, "");
    await fill(tab, { "Name of ingredient 1": name });
    await expect(sign(tab)).toContainText("Not saved");
  }
  await freeStorage(third);
  for (const [, tab] of tabs)
    await tab.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("filler-")));
  for (const [, tab] of tabs) {
    await press(tab, "Adjust the bowl");
    await expect(sign(tab)).toHaveCount(0);
  }
  for (const [name] of tabs)
    await expect.poll(async () => JSON.stringify(await stored(third))).toContain(`liquid=${name}`);
});

test("lasting storage is asked for once, when there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => Boolean(++globalThis.asked);
  });
  for (const address of ["", "rps", "dice", "saved", "punch"]) await open(page, `#/${address}`);
  expect(await page.evaluate(() => globalThis.asked)).toBe(0);
  await fill(page, { "Mixer: amount": "3", "Alcoholic drink: amount": "2" });
  expect(await page.evaluate(() => globalThis.asked)).toBe(1);
  await open(page, "#/saved");
  await expect(page.locator(".panel").filter({ hasText: "Export a backup" })).toContainText(
    /seven days.*Home Screen/,
  );
});
