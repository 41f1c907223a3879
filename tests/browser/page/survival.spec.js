// What the page does when it cannot start, or stops.
import { button, expect, expectDice, open, press, test } from "./helpers.js";

const COMPUTER = "Roll for the computer";
const alert = (page) => page.getByRole("alert");

for (const file of [/\.wasm$/, /parlour-site.*\.js/]) {
  test(`a missing ${file} is reported, and the app starts when the connection returns`, async ({
    page,
    context,
  }) => {
    await page.route(file, (request) => request.abort());
    await page.goto("");
    await expect(alert(page)).toContainText("Parlour could not load");
    await context.setOffline(true);
    await page.unroute(file);
    await context.setOffline(false);
    await expect(page.locator(".app .link-card[data-program]")).toHaveCount(3);
  });
}

test("a stalled download says that it is still loading", async ({ page }) => {
  await page.clock.install();
  const stalled = new Promise((held) => page.route(/\.wasm$/, held));
  await page.goto("", { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(6000);
  await expect(alert(page)).toContainText("still loading");
  await (await stalled).continue();
  await expect(page.locator(".app .link-card[data-program]")).toHaveCount(3);
  await expect(alert(page)).toHaveCount(0);
});

test("JavaScript being off is reported", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  expect(await page.locator("main").innerText()).toContain("Parlour needs JavaScript");
  await page.close();
});

test.describe("with errors", () => {
  test.use({ expectedErrors: /unreachable|Broken/ });

  for (const [fault, cause] of Object.entries({
    "a trap": () => {
      // A module whose one function is `unreachable`.
      const bytes = [
        0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0,
        11,
      ];
      Date.now = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports.f;
    },
    "an exception that passes through the app": () =>
      void (Date.now = () => {
        throw new Error("Broken");
      }),
    "an exception that the app catches": () =>
      void (document.createElement = () => {
        throw new Error("Broken");
      }),
  })) {
    test(`${fault} is reported in the user's language, with a reload`, async ({ page }) => {
      await open(page, fault === "a trap" ? "parlour.html#/dice?seed=67" : "./#/dice?seed=67");
      await page.getByRole("combobox").selectOption("Suomi");
      await page.evaluate(cause);
      await page.keyboard.press("r");
      await expect(alert(page)).toHaveText(/^\s*Jokin meni vikaan.*Lataa uudelleen\s*$/s, {
        useInnerText: true,
      });
      await Promise.all([page.waitForEvent("load"), button(page, "Lataa uudelleen").click()]);
      await expect(page.locator(".tray")).toBeVisible();
      await expect(alert(page)).toHaveCount(0);
    });
  }

  test("someone else's error is not taken for the app's", async ({ page }) => {
    await open(page, "#/dice?seed=67");
    await page.evaluate(
      () =>
        new Promise((later) => {
          reportError(new Error("Broken extension"));
          setTimeout(() => setTimeout(later));
        }),
    );
    await press(page, COMPUTER);
    await expectDice(page, [1]);
    await expect(alert(page)).toHaveCount(0);
  });
});
