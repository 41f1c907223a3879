// Takes the manual's screenshots. Each is a row of phones, in states that the page's tests use too.
import { chromium } from "@playwright/test";
import { join } from "node:path";
import { launchOptions } from "./chromium.js";
import { STATES } from "./page/states.js";
import { ROOT, serve } from "./server.js";

const PICTURES = {
  overview: ["dice mid-game", "punch starter", "rps reader"],
  dice: ["dice hint", "dice daily end", "dice strategy"],
  together: ["together first", "together last bust", "together standings"],
  punch: ["punch starter", "punch pasted", "punch top-up"],
  party: ["party of nine", "party budget", "cupboard ideas"],
  rps: ["rps reader", "rps why", "rps verdict"],
  duel: ["duel challenge", "duel waiting", "duel won"],
  saving: ["saved", "saved export"],
  originals: ["classic dice", "classic punch", "classic rps"],
};
const PHONE = { width: 360, height: 640 };
const GAP = 12;

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function screenshot(state) {
  const context = await browser.newContext({
    baseURL: site.url,
    locale: "en-GB",
    viewport: PHONE,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  await STATES[state](page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  const picture = await page.screenshot();
  await context.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}" style="border-radius:16px">`;
}

for (const [name, states] of Object.entries(PICTURES)) {
  const images = [];
  for (const state of states) images.push(await screenshot(state));
  const width = (PHONE.width + GAP) * states.length - GAP;
  const row = await browser.newPage({ viewport: { width, height: PHONE.height } });
  await row.setContent(`<body style="margin:0;display:flex;gap:${GAP}px">${images.join("")}`);
  await row.screenshot({ path: join(ROOT, `docs/pictures/${name}.png`), omitBackground: true });
}
await browser.close();
site.close();
