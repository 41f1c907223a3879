// The daily game with the browser's own calendar. The rest is in src/shell/app/tests/same_dice.rs.
import { playOut } from "./dice-helpers.js";
import { STATES } from "./states.js";
import { button, expect, open, publicly, test } from "./helpers.js";

test("Home's first screen leads to the game of the local date, which is shared under that date", async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 20, 30));
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await open(page, `${publicly(site)}#/`);
  const today = page.getByRole("link", { name: /^Today’s game/ });
  await expect(today).toBeInViewport({ ratio: 1 });
  await expect(today).toHaveText("Today’s gameDaily #25 · Dec 25, 2026");

  await today.press("Enter");
  await expect(page).toHaveTitle(/Dec 25, 2026/);
  const turns = await playOut(page, 1);
  // These are CPython's first rolls after random.seed(20261225 + (turn << 32)), for turns 1 to 4.
  expect(turns.slice(0, 4).map((faces) => faces[0])).toEqual(["6", "2", "1", "4"]);

  await button(page, "Share").press("Enter");
  const lines = (await page.evaluate(() => window.shared)).split("\n");
  expect(lines[0]).toBe("Parlour · Daily #25 · Dec 25, 2026");
  expect(lines.at(-1)).toContain("#/s/");

  await open(page, `${publicly(site)}#/`);
  await expect(today).toContainText("Days in a row: 1");
  await expect(today).toBeInViewport({ ratio: 1 });
});

test("a phone shows the result, the week, the streak, three players and the way on without scrolling", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await STATES["dice daily friends"](page);
  await expect(page.locator(".rivals tr")).toHaveCount(4);
  for (const part of [".result", ".week", ".next-steps", ".rivals"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});
