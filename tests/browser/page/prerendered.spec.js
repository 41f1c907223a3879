// Home before the wasm has come, and the moment when the app takes it over.
import { button, drawn, expect, open, press, test } from "./helpers.js";

/** Opens an address with the wasm held back. The function that it returns lets the app start. */
async function openWithoutWasm(page, address) {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route(/\.wasm$/, (request) => allowed.then(() => request.continue()));
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    await expect(page.locator(".app")).toHaveCount(0);
    allow();
    await page.locator(".app").waitFor();
    await drawn(page);
  };
}

const diceCard = (page) => page.locator("[data-program=dice]");
const boxes = (page) =>
  page
    .locator(".link-cards :is(a, strong), .links a, .language")
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

for (const [locale, lang, today] of [
  ["sv-SE", "en", "Today’s game"],
  ["fi-FI", "fi", "Päivän peli"],
  ["ko-KR", "ko", "오늘의 게임"],
]) {
  test.describe(`for ${locale}`, () => {
    test.use({ locale });

    for (const width of [320, 1100]) {
      test(`Home shows first, and nothing moves when what is under way joins it, at ${width} px`, async ({
        page,
      }) => {
        await page.setViewportSize({ width, height: 640 });
        await open(page, "#/together");
        await page.locator("main .primary").first().click();
        await open(page, "#/punch/party");
        await page.locator("main input").first().fill("May Day");

        const start = await openWithoutWasm(page, "./");
        await expect(page.getByRole("link", { name: today })).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", lang);
        const before = await boxes(page);
        await start();
        await expect(page.locator(".under-way a")).toBeVisible();
        await expect(page.locator("[href='#/together'] b")).toBeVisible();
        expect(await boxes(page)).toEqual(before);
      });
    }
  });
}

test("a saved language wins over the browser's", async ({ page }) => {
  await open(page, "#/");
  await page.getByRole("combobox").selectOption("한국어");
  await openWithoutWasm(page, "#/");
  await expect(page.getByRole("link", { name: "오늘의 게임" })).toBeVisible();
  await expect(page.getByRole("combobox")).toHaveValue("ko");
});

test("a language that is chosen early shows at once, and is saved", async ({ page }) => {
  const start = await openWithoutWasm(page, "#/");
  await page.getByRole("combobox").selectOption("Suomi");
  await expect(page.getByRole("link", { name: "Päivän peli" })).toBeVisible();
  await start();
  await page.reload();
  await expect(page.locator(".app")).toContainText("Päivän peli");
});

test("an early tap is answered, Back undoes it, and its page opens when the app starts", async ({ page }) => {
  const start = await openWithoutWasm(page, "./");
  await diceCard(page).click();
  await expect(page.getByText("Loading…")).toBeFocused();
  await page.goBack();
  await diceCard(page).click();
  await start();
  await press(page, "Roll for the computer");
  await expect(page.locator(".tray .die")).toHaveCount(1);
});

test("a press that the start interrupts still counts, and the focus stays", async ({ page }) => {
  const start = await openWithoutWasm(page, "./");
  await diceCard(page).locator("strong").hover();
  await page.mouse.down();
  await start();
  await expect(diceCard(page)).toBeFocused();
  await page.mouse.up();
  await expect(button(page, "Roll for the computer")).toBeVisible();
});

for (const address of ["#/dice", "?text=1+l+gin"]) {
  test(`Home never shows at ${address}`, async ({ page }) => {
    await page.addInitScript(() => {
      window.sawHome = false;
      const look = () => (window.sawHome ||= Boolean(document.querySelector(".home")));
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
    const start = await openWithoutWasm(page, address);
    await expect(page.getByText("Loading…")).toBeVisible();
    const { y } = await page.locator("main").boundingBox();
    await start();
    expect(await page.locator("main").boundingBox()).toMatchObject({ y });
    await expect(page.getByText("Loading…")).toHaveCount(0);
    expect(await page.evaluate(() => window.sawHome)).toBe(false);
  });
}
