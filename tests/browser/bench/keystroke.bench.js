// Script and layout time per keystroke in bowls of 20 and 200 lines, beside one of two lines.
import { inBrowser, timeEachFrame } from "./browser.js";
import { summary } from "./statistics.js";

function typeAnAmount(count) {
  const field = document.querySelector(".amount input");
  field.value = 1 + count / 100;
  return () => {
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return document.body.offsetHeight;
  };
}

await inBrowser(async (context, url) => {
  const page = await context.newPage();
  await page.goto(`${url}#/punch`);
  const table = {};
  const paste = async (lines) => {
    await page.getByRole("button", { name: "Paste a recipe" }).click();
    await page.locator("#tool textarea").fill("2 oz gin\n3 dl orange juice\n".repeat(lines / 2));
    await page.getByRole("button", { name: "Open as a new bowl" }).press("Enter");
    await page.locator(".shut button").first().press("Enter");
  };
  for (const lines of [2, 20, 200]) {
    await paste(lines);
    table[`${lines === 2 ? "baseline: " : ""}${lines} lines`] = summary(
      await timeEachFrame(page, 150, typeAnAmount),
    );
  }
  console.table(table);
});
