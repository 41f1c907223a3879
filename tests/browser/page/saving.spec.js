import { readFileSync } from "node:fs";
import { data, diceTranscript, history, sealed } from "../data.js";
import { drawn, expect, expectDice, expectScores, notice, open, press, store, stored, test, throwsCounted } from "./helpers.js";

const COMPUTER = "Roll for the computer";
const BACKUP = data("formats/backup-1.txt").replace(/^1\|setting\|(language|auto-roll).*\n/gm, "").replace(/\d+\n$/, (count) => count - 2);

const importFile = (page, text) =>
  page.getByLabel("Import a backup").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export a backup")]);
  return readFileSync(await download.path(), "utf8");
}

/** Leaves about this many characters free. */
const fillStorage = (page, free) =>
  page.evaluate((free) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("other-project", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much; try half.
      }
    }
    localStorage.setItem("other-project", filler.slice(free));
  }, free);

test("a reload after every press changes nothing", async ({ page }) => {
  const { presses, rounds } = diceTranscript("dice-67");
  await open(page, "#/dice?seed=67");
  for (const name of presses) {
    await press(page, name);
    await page.reload();
  }
  await expectScores(page, ...rounds.at(-1));
  await open(page, "#/saved");
  await expect(page.locator(".tally").first().locator("dd")).toHaveText(["0", "0", "1"]);
});

test("an unseeded game, the tally and the settings survive a closed tab", async ({ page, context }) => {
  await open(page, "#/rps");
  await press(page, "Rock", "Paper");
  await open(page, "#/dice");
  await press(page, "Options");
  await page.getByRole("switch", { name: /by itself/ }).check();
  await press(page, "Close");
  await press(page, "Roll");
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

test("a seeded game, and Play again after it, leave the player's own game alone", async ({ page }) => {
  await open(page, "#/dice");
  await press(page, COMPUTER);
  const own = await page.locator(".felt").innerText();
  await open(page, "#/dice?seed=23");
  await press(page, ...diceTranscript("dice-23").presses, "Play again");
  await expect(notice(page)).toContainText("unfinished game");
  expect(await page.locator(".felt").innerText()).toBe(own);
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
  blocked: (page) => page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  }),
  full: (page) => open(page, "index.html").then(() => fillStorage(page, 0)),
})) {
  test(`storage that is ${fault}: play on, and be told once`, async ({ page }) => {
    await cause(page);
    await open(page, "#/dice?seed=67");
    await press(page, COMPUTER);
    await expect(notice(page)).toContainText("Nothing is being saved");
    await press(page, "Close", COMPUTER, COMPUTER);
    await open(page, "#/rps");
    await press(page, "Rock");
    await open(page, "#/dice?seed=67");
    await expectScores(page, 0, 6);
    await expect(notice(page)).toHaveCount(0);
    await open(page, "#/saved");
    expect(await exportFile(page)).toContain("moves=114h");
  });
}

test("a damaged record is set aside, and the others are kept", async ({ page }) => {
  await open(page, "#/saved");
  await importFile(page, BACKUP);
  await expect(notice(page)).toContainText("Imported");
  await store(page, [["parlour:dice:1a0f0001000000000a2", "garbage"]]);
  await open(page, "#/dice");
  await expect(notice(page)).toContainText("damaged and has been set aside");
  await press(page, COMPUTER);
  await open(page, "#/rps");
  expect(await throwsCounted(page)).toBe(24);
  await open(page, "#/saved");
  expect(await exportFile(page)).toContain("text=garbage");
});

test("records from a newer version are left untouched", async ({ page }) => {
  const newer = [["parlour:dice:abc", "2|future"], ["parlour:setting:current-rps", "2|future"], ["parlour:poker:a", "?"]];
  await open(page, "#/");
  await store(page, [...newer, ["parlour:setting:current-dice", sealed("1|setting|current-dice|is=abc")]]);
  await open(page, "#/dice");
  await expect(notice(page)).toContainText("newer Parlour");
  await press(page, COMPUTER);
  await open(page, "#/rps");
  await press(page, "Rock", "Rock");
  expect(await throwsCounted(page)).toBe(2);
  expect(await stored(page)).toMatchObject(Object.fromEntries(newer));
});

test("export, erase and import bring everything back, once", async ({ page }) => {
  await open(page, "#/dice?seed=67");
  await store(page, [["other-project", "theirs"]]);
  await press(page, COMPUTER);
  await open(page, "#/rps");
  await press(page, "Rock", "Rock", "Rock");
  await open(page, "#/saved");
  const file = await exportFile(page);

  await press(page, "Erase everything", "Cancel");
  await expect(page.locator(".records li")).toHaveCount(2);
  await press(page, "Erase everything", "Yes, erase");
  expect(await stored(page)).toEqual({ "other-project": "theirs" });

  await importFile(page, file);
  await expect(notice(page)).toContainText("Records added or updated: 8.");
  await importFile(page, file);
  await expect(notice(page)).toContainText("Records added or updated: 0.");
  await page.getByRole("link", { name: "Continue" }).click();
  await expectDice(page, [1]);
  await open(page, "#/rps");
  expect(await throwsCounted(page)).toBe(3);
});

test("an import is never half applied", async ({ page }) => {
  await open(page, "#/saved");
  await fillStorage(page, 400);
  const before = await stored(page);
  for (const [file, cause] of [
    [BACKUP, "storage is blocked or full"],
    [BACKUP.replace("tally=7", "tally=8"), "Line 4 is damaged"],
    [BACKUP.slice(0, 400), "Part of the file is missing"],
    ["x".repeat(10_000_001), "at most 10 MB"],
    ["<html>", "not a Parlour backup"],
  ]) {
    await importFile(page, file);
    await expect(notice(page)).toContainText(cause);
    expect(Object.keys(await stored(page))).toEqual(Object.keys(before));
  }
});

test("history drops its oldest game at the cap, and the totals outlive it", async ({ page }) => {
  const games = history(2000);
  await open(page, "#/");
  await store(page, [...games, ["parlour:totals:a", sealed("1|totals|a|dice=2000,0,0|rps=0,0,0|house=0,0,0|house-expected=0|perfect=0,0,0|perfect-expected=0")]]);
  await open(page, "#/dice");
  await press(page, COMPUTER);
  const kept = Object.keys(await stored(page)).filter((key) => key.startsWith("parlour:dice:"));
  expect([kept.length, kept.includes(games[0][0]), kept.includes(games[1][0])]).toEqual([2000, false, true]);
  await open(page, "#/saved");
  await expect(page.locator(".tally dd").first()).toHaveText("2000");
  await press(page, "Older");
  await page.getByRole("link", { name: "Review" }).first().click();
  await expect(page).toHaveTitle(/Review/);
});

test("a monkey's 10,000 presses, reloads and Backs leave records that replay", async ({ page }) => {
  test.setTimeout(600_000);
  await page.addInitScript(() => {
    let state = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
    crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647) >> 8));
  });
  await open(page, "#/");
  await open(page, "#/dice");
  let state = 45;
  for (let spell = 0; spell < 200; spell++) {
    state = await page.evaluate(async (state) => {
      window.print = () => {};
      const pick = (list) => list[((state = (state * 48271) % 2147483647) >> 4) % list.length];
      for (let presses = 0; presses < 49; presses++) {
        const roams = pick([...Array(30).keys()]) === 0;
        const sheet = document.querySelector(":modal");
        const controls = [...(sheet ?? document.querySelector("main")).querySelectorAll(":is(button, select, textarea, summary, input:not([type=file])):not(:disabled)")];
        const moves = controls.filter((control) => control.ariaKeyShortcuts);
        const control = pick(roams || (controls.length < 2 && !sheet) ? document.querySelectorAll("a") : pick([controls, moves.length ? moves : controls]));
        if (control.matches("select, textarea, input:not([type=checkbox])")) {
          control.value = pick(control.options ? [...control.options].map(({ value }) => value) : ["", "1", "2,5", "40", "-1", "<b>", "1 l gin"]);
          control.dispatchEvent(new Event("input", { bubbles: true }));
        } else if (!/^(Yes, erase|Start a new game)$/.test(control.textContent)) {
          control.click();
        }
        if (control.href || (sheet && !sheet.open)) await new Promise((drawn) => setTimeout(() => requestAnimationFrame(() => setTimeout(drawn))));
      }
      return state;
    }, state);
    await (spell % 2 ? page.reload() : page.goBack());
    await (page.url() === "about:blank" ? open(page, "#/dice") : page.locator(".app").waitFor());
    await drawn(page);
    await expect(page.locator("main")).not.toContainText(/NaN|Infinity/);
  }
  await open(page, "#/saved");
  const file = await exportFile(page);
  for (const kind of ["dice", "rps", "bowl"]) expect(file).toContain(`\n1|${kind}|`);
  expect(file).not.toContain("|damaged|");
});
