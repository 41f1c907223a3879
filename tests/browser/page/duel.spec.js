// A duel between two browsers, by keyboard and with real links. The rest is in src/shell/app/tests/duel.rs.
import { createHash } from "node:crypto";
import { button, expect, open, publicly, test } from "./helpers.js";

const catchShares = (page) =>
  page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));

async function send(page, label) {
  await button(page, label).press("Enter");
  return (await page.evaluate(() => window.shared)).split("\n").at(-1);
}

test("two browsers come to the same result, and the command on the page prints the seal", async ({
  page: maker,
  browser,
  site,
}) => {
  const friend = await (await browser.newContext()).newPage();
  for (const page of [maker, friend]) await catchShares(page);
  await open(maker, `${publicly(site)}#/rps/duel`);
  await maker.getByLabel("Your name").fill("Aino");
  await button(maker, "Rock").press("Enter");
  await button(maker, "Seal").press("Enter");
  const challenge = await send(maker, "Send the challenge");

  await friend.setViewportSize({ width: 360, height: 640 });
  await open(friend, challenge);
  await expect(button(friend, "Throw")).toBeInViewport({ ratio: 1 });
  await friend.keyboard.press("p");
  await friend.getByLabel("Your name").fill("Ben");
  await button(friend, "Throw").press("Enter");
  const seal = await friend.locator(".digest").textContent();

  await open(maker, await send(friend, "Send my answer"));
  await expect(maker.locator(".result")).toHaveText("Ben wins.");
  await open(friend, await send(maker, "Send the result"));
  await expect(friend.locator(".result")).toHaveText("You win!");
  const [, contents] = (await friend.locator(".command").textContent()).match(
    /^printf %s (R\S+) \| sha256sum$/,
  );
  expect(createHash("sha256").update(contents).digest("hex")).toBe(seal);
});
