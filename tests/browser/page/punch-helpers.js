import { button, drawn, open, press, test } from "./helpers.js";

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const figures = (page) => page.locator(".figures b");

export const startAtThePunch = () => test.beforeEach(({ page }) => open(page, "#/punch"));

/** Shows the fields of a row that takes one line. */
export async function openRow(page, name) {
  const line = page.locator(".shut button").filter({ hasText: name });
  if (await line.count()) await line.first().press("Enter");
}

async function showMeasures(page) {
  const summary = page.locator(".measures:not([open]) summary");
  if (await summary.count()) await summary.press("Enter");
}

export async function showNotes(page) {
  const summary = page.locator(".notes:not([open]) summary");
  if (await summary.count()) await summary.press("Enter");
}

/** Opens the Adjust tool for one of its purposes. */
export async function adjust(page, purpose) {
  for (const name of ["Adjust the bowl", purpose]) await button(page, name).press("Enter");
}

/** Waits until a tool that has been closed has left the browser's history too. */
export const toolHasClosed = (page) => page.waitForFunction(() => history.state === null);

export async function useUnits(page, ...systems) {
  await showMeasures(page);
  await press(page, ...systems);
}

export async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const [, row] = name.match(/^(.+): (amount|strength)$/) ?? [];
    if (row && !(await field(page, name).count())) await openRow(page, row);
    await field(page, name).fill(value);
  }
}

export async function paste(page, recipe) {
  await press(page, "Paste a recipe");
  await page.locator("#tool textarea").fill(recipe);
  // By keyboard, since a click at the same spot straight afterwards would count as a double tap.
  await button(page, "Open as a new bowl").press("Enter");
  await toolHasClosed(page);
  await drawn(page);
}

/** The names in "My bowls", the newest first. */
export const bowls = (page) =>
  page.locator(".bowls .recipe").evaluateAll((all) => all.map((bowl) => bowl.firstChild.textContent));

/** As a shut row shows it, or an open row's number and its unit's id. */
export const amounts = (page) =>
  page
    .locator(".row, .shut")
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          row.querySelector("b")?.textContent ??
          `${row.querySelector(".amount input").value} ${row.querySelector("select").value}`,
      ),
    );
