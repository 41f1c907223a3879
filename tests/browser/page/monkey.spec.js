// Random use in two tabs, while the storage fills and frees and the clock moves. The test notes what
// the screen showed with no sign of anything unsaved, and looks for it at the end.
//
// The seed decides every press, time and random number, so a run can be repeated. MONKEY_SEED sets
// another seed, and MONKEY_LOG names a file to write the steps to.
import { appendFileSync, writeFileSync } from "node:fs";
import { expect, open, test } from "./helpers.js";
import { bowls } from "./punch-helpers.js";
import { makeRepeatable } from "./repeatable-page.js";
import { exportFile, fillStorage, freeStorage, sign } from "./saving-helpers.js";

const SEED = Number(process.env.MONKEY_SEED ?? 45);
const LOG = process.env.MONKEY_LOG;
const TURNS = 200;
const PRESSES_IN_A_TURN = 50;
const START_MS = Date.UTC(2027, 0, 1);
const HOUR_MS = 3_600_000;

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

test.afterEach(() => {
  if (test.info().status === "passed") return;
  console.log(`The monkey's seed is ${SEED}. To repeat this run and list its steps:`);
  const variables = `MONKEY_SEED=${SEED} MONKEY_LOG=target/monkey.txt CHROMIUM="${process.env.CHROMIUM ?? ""}"`;
  console.log(
    `${variables} tests/browser/node_modules/.bin/playwright test --config tests/browser/playwright.config.js monkey`,
  );
});

/** Runs in the page. Gives the new random state, the steps taken, and the scores of the games that ended. */
async function pressAtRandom({ randomState, presses }) {
  const { wait, historyHasSettled } = globalThis.repeatable;
  function random(limit) {
    randomState = (randomState * 48271) % 2147483647;
    return (randomState >> 4) % limit;
  }
  const pick = (list) => list[random(list.length)];

  /** It mostly stays on the page and plays on, so that games get finished. */
  function chooseControl() {
    const sheet = document.querySelector(":modal");
    const usable = ":is(button, select, textarea, summary, input:not([type=file])):not(:disabled)";
    const controls = [...(sheet ?? document.querySelector("main")).querySelectorAll(usable)];
    const isDeadEnd = controls.length < 2 && !sheet;
    if (isDeadEnd || random(30) === 0) return pick(document.querySelectorAll("a"));
    const moves = controls.filter((control) => control.ariaKeyShortcuts);
    return pick(moves.length > 0 && random(2) === 0 ? moves : controls);
  }

  const steps = [];
  const finishedGames = [];
  for (let count = 1; count <= presses; count++) {
    const control = chooseControl();
    const where = `${Date.now()} ${location.hash.slice(0, 30)} ${JSON.stringify(control.ariaLabel ?? control.textContent)}`;
    // The test's own bowls are named so, and it expects them to stay.
    const isOfKeptBowl = control.closest(".bowls li")?.textContent.startsWith("kept-");
    const renamesKeptBowl = control.matches("input") && control.value.startsWith("kept-");
    const erases = control.matches("#erase .primary, #options > .options > .primary");
    if (renamesKeptBowl) continue;
    if (control.matches("select, textarea, input:not([type=checkbox])")) {
      const values = control.options
        ? [...control.options].map(({ value }) => value)
        : ["", "1", "2,5", "40", "-1", "<b>", "1 l gin"];
      control.value = pick(values);
      steps.push(`${where} type ${control.value}`);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (!isOfKeptBowl && !erases) {
      steps.push(`${where} press`);
      control.click();
      const scores = [...document.querySelectorAll(".play .score")].map((score) => score.textContent);
      const hasEndedGame = control.ariaKeyShortcuts && scores.length > 0 && document.querySelector(".ending");
      if (hasEndedGame) finishedGames.push(scores.reverse().join("–"));
    }
    await historyHasSettled();
    // The presses in between come too quickly for the side panels to be drawn.
    if (count % 10 === 0 || control.href) wait(100);
  }
  return { randomState, steps, finishedGames };
}

const go = (page, address) =>
  page.evaluate(async (address) => {
    location.hash = address;
    await globalThis.repeatable.historyHasSettled();
    globalThis.repeatable.wait(100);
  }, address);

const goBack = (page) =>
  page.evaluate(async () => {
    if (navigation.canGoBack) history.back();
    await globalThis.repeatable.historyHasSettled();
  });

/** Pastes a bowl, and leaves another one open for the monkey. The page may be in any language. */
async function addBowl(page, name) {
  const before = new URL(page.url()).hash;
  await go(page, "#/");
  await go(page, "#/punch");
  await page.locator("[data-opens=paste]").press("Enter");
  await page.locator("#tool textarea").fill(`# ${name}\n1 l gin`);
  await page.locator("#tool .primary").press("Enter");
  await page.locator("[data-opens=bowls]").press("Enter");
  await page.locator("#tool .add").press("Enter");
  await page.evaluate(() => globalThis.repeatable.historyHasSettled());
  await go(page, before);
}

/** Waits until all that one tab has written has reached the other, and then lets the app know. */
async function switchTabs(from, to, turn) {
  // It keeps its length, so that it fits in a full storage.
  const mark = String(turn).padStart(4, "0");
  await from.evaluate((mark) => localStorage.setItem("monkey-turn", mark), mark);
  await to.bringToFront();
  await expect
    .poll(() => to.evaluate(() => localStorage.getItem("monkey-turn")), { intervals: [10] })
    .toBe(mark);
  await to.evaluate(() => globalThis.repeatable.hearOfOtherTabs());
}

/** The bowls' names and the games' scores that a tab lists. */
async function listed(page) {
  await open(page, "#/punch/bowls");
  const found = await bowls(page);
  await open(page, "#/saved");
  const older = page.locator(".panel:has(.records) .buttons button:enabled:last-child");
  for (; ; await older.press("Enter")) {
    found.push(...(await page.locator(".records strong").allTextContents()).map((row) => row.split(" ")[0]));
    if (!(await older.count())) return found;
  }
}

test(`after a monkey's 10,000 presses from seed ${SEED}, all that the page called saved is there`, async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  if (LOG) writeFileSync(LOG, "");
  const tabs = [page, await context.newPage()].map((page) => ({ page, maybeUnsaved: [] }));
  for (const [place, { page }] of tabs.entries()) {
    await page.addInitScript(makeRepeatable, { seed: SEED * 2 + place, startMs: START_MS });
    await page.goto("#/");
    await page.locator(".app").waitFor();
    await go(page, "#/dice");
  }
  const saved = [];
  let randomState = SEED + 1;
  let warnings = 0;

  for (let turn = 0; turn < TURNS; turn++) {
    const front = Math.floor(turn / 3) % 2;
    const { page, maybeUnsaved } = tabs[front];
    if (turn % 3 === 0) await switchTabs(tabs[1 - front].page, page, turn);
    await page.evaluate((ms) => globalThis.repeatable.setClock(ms), START_MS + turn * 5 * HOUR_MS);
    if (turn % 25 === 5) await fillStorage(page, 100);
    if (turn % 25 === 13) await freeStorage(page);
    if (turn % 20 === 7) await go(page, "#/dice/daily");
    if (turn % 20 === 17) await go(page, "#/dice");
    if (turn % 12 === 6) {
      await addBowl(page, `kept-${turn}`);
      maybeUnsaved.push(`kept-${turn}`);
    }

    const played = await page.evaluate(pressAtRandom, { randomState, presses: PRESSES_IN_A_TURN });
    if (LOG) appendFileSync(LOG, played.steps.map((step) => `turn ${turn}: ${step}\n`).join(""));
    randomState = played.randomState;
    maybeUnsaved.push(...played.finishedGames);
    if (await sign(page).count()) warnings++;
    else saved.push(...maybeUnsaved.splice(0));

    if (turn % 4 === 1) await goBack(page);
    if (turn % 4 === 3) {
      maybeUnsaved.length = 0;
      await page.reload();
      await page.locator(".app").waitFor();
    }
    const shown = await page.evaluate(async () => {
      await globalThis.repeatable.historyHasSettled();
      globalThis.repeatable.wait(100);
      return document.querySelector("main").textContent;
    });
    expect(shown).not.toMatch(/NaN|Infinity/);
  }

  const fresh = await context.newPage();
  await open(fresh, "#/");
  await fresh.locator(".language select").selectOption("en");
  const found = await listed(fresh);
  expect(saved.filter((thing) => !found.includes(thing))).toEqual([]);
  const savedBowls = saved.filter((thing) => thing.startsWith("kept-")).length;
  const savedGames = saved.length - savedBowls;
  expect(Math.min(savedBowls, savedGames, warnings)).toBeGreaterThan(5);
  const backup = await exportFile(fresh);
  if (LOG) appendFileSync(LOG, backup);
  expect(backup).not.toContain("|damaged|");
});
