// A first visit on a slow phone and a slow network, beside a page with one button and no app.
// BASELINE names the folder of another build, such as an earlier release's dist, to visit in the same run.
import { serve } from "../server.js";
import { BARE, inBrowser, PHONE, slowDown } from "./browser.js";
import { quantile } from "./statistics.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 5;

/** The page is ready once `selector` is painted and enabled. The app listens as soon as there is an `.app`. */
function watch(selector) {
  const figures = { "layout shift": 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe(
    "paint",
    ({ name, startTime }) => name === "first-contentful-paint" && (figures["first paint ms"] = startTime),
  );
  observe(
    "resource",
    ({ name, responseEnd }) => name.endsWith(".wasm") && (figures["wasm arrived ms"] = responseEnd),
  );
  observe("layout-shift", ({ value }) => (figures["layout shift"] += value));
  window.figures = new Promise((done, fail) => {
    setTimeout(fail, 30_000, new Error(`${selector} never came`));
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        scheduler.postTask(
          () => {
            figures["ready ms"] = performance.now();
            // Late shifts count too.
            setTimeout(done, 400, figures);
          },
          { priority: "user-blocking" },
        ),
      );
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

/** In a new profile, so that nothing is cached or compiled. */
async function visit(browser, address, selector, thenPress) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(watch, selector);
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(address, { waitUntil: "commit" });
  const figures = await page.evaluate(() => window.figures);
  // Fails if the page only looked ready.
  if (thenPress) await page.getByRole("button", { name: thenPress, exact: true }).click({ timeout: 5000 });
  await context.close();
  return figures;
}

await inBrowser(async (context, url, site) => {
  site.gzip = true;
  const firstRoll = [".app .controls button:enabled", "Roll for the computer"];
  const visits = [
    ["baseline: a bare button", url + BARE, "button"],
    ["home: its links", url, "main a"],
    ["home: the app", url, ".app main a"],
    ["dice: the first roll", `${url}#/dice`, ...firstRoll],
  ];
  const other = process.env.BASELINE && Object.assign(await serve(process.env.BASELINE), { gzip: true });
  if (other) {
    visits.push(
      ["BASELINE's home: its links", other.url, "main a"],
      ["BASELINE's first roll", `${other.url}#/dice`, ...firstRoll],
    );
  }
  const runs = visits.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [place, [, ...rest]] of visits.entries())
      runs[place].push(await visit(context.browser(), ...rest));
  }
  if (other) other.close();
  const table = {};
  for (const [place, [name]] of visits.entries()) {
    const all = (figure) => runs[place].map((figures) => figures[figure]);
    const medians = ["first paint ms", "wasm arrived ms", "ready ms"].filter(
      (figure) => figure in runs[place][0],
    );
    table[name] = {
      ...Object.fromEntries(medians.map((figure) => [figure, Math.round(quantile(all(figure), 0.5))])),
      "worst layout shift": Number(Math.max(...all("layout shift")).toFixed(4)),
    };
  }
  console.table(table);
});
