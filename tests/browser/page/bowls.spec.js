import { codeFor } from "../data.js";
import { button, drawn, expect, notice, open, press, test } from "./helpers.js";
import {
  adjust,
  bowls,
  field,
  figures,
  fill,
  openRow,
  paste,
  showNotes,
  startAtThePunch,
} from "./punch-helpers.js";

startAtThePunch();

const title = (page) => page.getByRole("heading", { level: 1 });

test("a bowl is renamed by keyboard, its name stays text, and a double click on Delete deletes one bowl", async ({
  page,
}) => {
  await paste(page, "# A\n1 l gin");
  await press(page, "My bowls", "A: more", "Rename");
  await page.keyboard.type("<i>B</i>\n");
  await press(page, "Make a copy");
  await expect(title(page)).toHaveText("<i>B</i> (copy)");

  await press(page, "My bowls", "<i>B</i> (copy): more");
  await button(page, "Delete").dblclick();
  await expect(button(page, "Undo: <i>B</i> (copy)")).toBeVisible();
  expect(await bowls(page)).toEqual(["<i>B</i>"]);
});

test("a change says so where it was made, with its Undo in sight", async ({ page }) => {
  await paste(page, "# Long\n1 l gin\n1 l vodka\n1 l cola\n1 l tonic\n1 l water\n1 l beer");
  await openRow(page, "cola");
  await press(page, "cola: more");
  await press(page, "Take it out of the bowl");
  await expect(page.locator(".shut:nth-child(2) + li .notice")).toHaveText("Taken out: colaUndo");
  await drawn(page);
  await expect(notice(page)).toBeInViewport({ ratio: 1 });

  await adjust(page, "Fill a bowl");
  await fill(page, { "It holds": "8" });
  await press(page, "Use this");
  await expect(button(notice(page), "Undo")).toBeInViewport();

  await paste(page, "5 dl vodka\n5 dl simple syrup\n5 dl water");
  await page.locator(".verdict").click();
  await expect(page.locator(".map")).toBeVisible();
  await press(page, "Add it");
  await expect(page.locator(".verdict")).toHaveText("Balanced");
  await expect(button(notice(page), "Undo")).toBeInViewport();
});

test("each tab keeps its own bowl over a reload", async ({ page, context }) => {
  await paste(page, "# First\n1 l gin");
  const other = await context.newPage();
  await open(other, "#/punch");
  await expect(title(other)).toHaveText("First");
  await paste(page, "# Second\n1 l gin");
  await other.reload();
  await expect(title(other)).toHaveText("First");
});

for (const name of ["ערק", "gin\u202e", "\u2069\u2067عرق"]) {
  test(`the name ${encodeURI(name)} turns no figure round, shown or copied`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(
      page,
      `#/s/${codeFor(`1|bowl||name=${name}|liquid=${name}|n=t:1.25|abv=t:40|bottle=t:700|liquid=tonic|n=t:2|abv=p:0`)}`,
    );
    await press(page, "Keep");

    /** The digits, in the order that they stand on a line, and in the order that they are written. */
    const digits = (text) =>
      page.evaluate((text) => {
        const line = Object.assign(document.createElement("pre"), { textContent: text });
        document.body.append(line);
        const found = [...text.matchAll(/[\d×:]/g)].map(({ 0: sign, index }) => {
          const range = new Range();
          range.setStart(line.firstChild, index);
          range.setEnd(line.firstChild, index + 1);
          return { sign, x: range.getBoundingClientRect().x };
        });
        line.remove();
        return [found.toSorted((a, b) => a.x - b.x), found].map((all) =>
          all.map(({ sign }) => sign).join(""),
        );
      }, text);

    await showNotes(page);
    await press(page, "Copy as text");
    await expect(notice(page)).toContainText("Copied");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    lines.push(...(await page.locator(".shut, .shares li").allTextContents()));
    await adjust(page, "Use what I have");
    await fill(page, { "I have": "1.25" });
    lines.push(...(await page.locator("#tool .lines li").allTextContents()));
    await page.keyboard.press("Escape");
    expect(lines.filter((line) => line.includes("1.25")).length).toBeGreaterThan(2);
    for (const line of lines) {
      const [shown, written] = await digits(line);
      expect(shown, line).toBe(written);
    }

    const strength = await figures(page).innerText();
    await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
    await expect(figures(page)).toHaveText([strength]);
    await page.locator(".shut button").first().click();
    await expect(field(page, "Name of ingredient 1")).toHaveValue(name.replace(/[\u202e\u2067\u2069]/g, ""));
  });
}
