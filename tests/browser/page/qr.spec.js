// The codes are read back from screenshots by jsQR, which shares nothing with the encoder.
import jsQR from "jsqr";
import { data } from "../data.js";
import { button, expect, open, publicly, test } from "./helpers.js";
import { figures, fill, paste } from "./punch-helpers.js";

async function scan(code) {
  // Both ways go as base64, because Playwright takes seconds to send an array of a million numbers.
  const picture = (await code.screenshot()).toString("base64");
  const { pixels, width, height } = await code.page().evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(picture)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return { pixels: new Uint8Array(data.buffer).toBase64(), width, height };
  }, picture);
  // Cameras need dark on light, but jsQR also reads black on dark grey, and inverted codes.
  const blackOrWhite = Uint8ClampedArray.from(Buffer.from(pixels, "base64"), (it) => (it < 128 ? 0 : 255));
  return jsQR(blackOrWhite, width, height, { inversionAttempts: "dontInvert" })?.data;
}

test.use({ deviceScaleFactor: 2, colorScheme: "dark" });

test("whatever is shared can be scanned", async ({ page, site }) => {
  await page.addInitScript(
    () => (navigator.share = async ({ url, text }) => void (window.shared = url ?? text.split("\n").at(-1))),
  );
  const codes = ["formats/links-1.txt", "formats/links-standings-1.txt"].flatMap((file) =>
    data(file).trim().split("\n"),
  );
  let scanned = 0;
  for (const code of codes) {
    await open(page, `${publicly(site)}#/s/${code}`);
    if (!(await button(page, "Share").count())) continue;
    await button(page, "Share").press("Enter");
    await button(page, "QR code").press("Enter");
    expect(await scan(page.locator(".qr"))).toBe(await page.evaluate(() => window.shared));
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    scanned++;
  }
  expect(scanned).toBe(3);
});

test("a code stays dark on light when the browser forces a dark theme", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.share = async () => {}));
  await page.emulateMedia({ colorScheme: "light" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await open(page, `${publicly(site)}#/s/${data("formats/links-standings-1.txt").trim()}`);
  await button(page, "Share").press("Enter");
  await button(page, "QR code").press("Enter");
  expect(await scan(page.locator(".qr"))).toContain("#/s/");
});

test("a printed card's code opens its bowl, without the method", async ({ page, site }) => {
  await open(page, `${publicly(site)}#/punch`);
  await paste(page, `${data("recipes/en-fish-house.txt")}\nMethod\nStir it well.`);
  const strengths = await figures(page).allInnerTexts();
  await fill(page, { "Method and notes": "Stir it well. ".repeat(100) });
  await button(page, "Party").press("Enter");
  await button(page, "Guests’ cards").press("Enter");
  await page.emulateMedia({ media: "print" });
  const link = await scan(page.locator(".card .qr"));
  await page.emulateMedia({ media: "screen" });
  await open(page, link);
  await expect(page.locator(".shared")).toBeVisible();
  await expect(figures(page)).toHaveText(strengths);
  await expect(page.locator("main")).not.toContainText("Stir it well");
});
