// What the browser benchmarks share.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../chromium.js";
import { serve } from "../server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, locale: "en-US", serviceWorkers: "block" };

/** The address of bare.html, within the site. */
export const BARE = "bare.html";

/** Runs `measure(context, url, site)` with a phone-sized Chromium and the release build. */
export async function inBrowser(measure) {
  const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
  site.replaced[BARE] = join(import.meta.dirname, BARE);
  try {
    await measure(await browser.newContext(PHONE), site.url, site);
  } finally {
    await browser.close();
    site.close();
  }
}

/** Makes the page's processor a mid-range phone's, as Lighthouse does, or SLOWDOWN times slower. Gives the DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.SLOWDOWN ?? 4) });
  return devtools;
}

/** Once a frame, `aim` does the browser's part of a press and returns the event to time, with any layout that it forces. */
export const timeEachFrame = (page, times, aim) =>
  page.evaluate(`(async () => {
    const aim = ${aim}, spent = [];
    for (let count = 0; count < ${times}; count++) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const act = aim(count), start = performance.now();
      act();
      spent.push(performance.now() - start);
    }
    return spent;
  })()`);
