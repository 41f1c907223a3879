import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packaged } from "../data.js";
import { DIST, ROOT } from "../server.js";
import { expect, expectDice, notice, open, press, test } from "./helpers.js";
import { figures, paste } from "./punch-helpers.js";

// scripts/test builds this from the same sources, with a changed sentence, a changed style and a SITE_URL.
const NEXT = join(ROOT, "target/next-release/dist");
const COMPUTER = "Roll for the computer";

test.use({ serviceWorkers: "allow" });

async function install(page, address) {
  await open(page, address);
  await page.evaluate(async () => {
    while (!navigator.serviceWorker.controller) await new Promise((later) => setTimeout(later, 20));
  });
}

const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cacheNames = (page) => page.evaluate(() => caches.keys());

const installsUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((later) => setTimeout(later, 20));
    return Boolean((await navigator.serviceWorker.ready).waiting);
  });

/** Whether the wasm, and whether the style sheet, are the next release's. */
async function areNew(page) {
  await open(page, "#/");
  const words = await page.locator(".home h1").innerText();
  const style = await page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"));
  return [words.startsWith("Three"), style === "next"];
}

async function expectToWorkOfflineAfterOneVisit(page, site) {
  await install(page, "#/");
  await expect(notice(page)).toHaveCount(0);
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await open(page, "index.html?from=chat#/dice?seed=67");
  await press(page, COMPUTER);
  await open(page, "./#/dice?seed=67");
  await expectDice(page, [1]);
  await open(page, "./#/punch");
  await paste(page, "1 l apple juice\n1 l ginger ale\nAdult version:\n500 ml bourbon 40%");
  await expect(figures(page)).toHaveText([/^at least/]);
  await press(page, "Put it in");
  await expect(figures(page)).toHaveText([/^8\.0\s%$/]);
}

test("after one visit everything works with no network, from the packaged zip", async ({
  page,
  site,
}, info) => {
  site.folder = info.outputPath("site");
  execFileSync("unzip", ["-q", packaged(".zip"), "-d", site.folder]);
  await expectToWorkOfflineAfterOneVisit(page, site);
});

test("text that is shared with the installed app lands in Paste with no network, and only once", async ({
  page,
  site,
}) => {
  await install(page, "#/punch/paste");
  const pasted = page.locator("#tool textarea");
  await pasted.fill("1 l rum");
  const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
  expect(target.method).toBe("GET");
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  const recipe = "1 l gin 40%\n2 l tonic";
  const fromChrome = `"${recipe}"\n https://a.example/punch#:~:text=1%20l,tonic`;
  await open(page, `${target.action}?${new URLSearchParams({ [target.params.text]: fromChrome })}`);
  await expect(pasted).toHaveValue(recipe);
  await expect(page.locator("#tool .answer")).toContainText("13.3");
  await expect(page).toHaveURL(`${site.url}#/punch/paste`);

  await press(page, "Undo");
  await page.reload();
  await expect(pasted).toHaveValue("1 l rum");
  await page.goBack();
  await expect(pasted).toBeHidden();
  await expect(page).toHaveURL(`${site.url}#/punch/paste`);
});

test("a site built with its address, as for GitHub Pages, has a link preview and works offline", async ({
  page,
  site,
}) => {
  site.folder = NEXT;
  await expectToWorkOfflineAfterOneVisit(page, site);
  const picture = page.locator("meta[property='og:image']");
  await expect(picture).toHaveAttribute(
    "content",
    "https://example.github.io/friends/parlour/icons/icon-512.png",
  );
});

test("the site offers parlour.html and the npm tarball, and the worker keeps neither", async ({ page }) => {
  await install(page, "#/");
  for (const ending of [".html", ".tgz"]) {
    const { digest, kept } = await page.evaluate(async (address) => {
      const body = await (await fetch(address)).arrayBuffer();
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
      return { digest: [...digest], kept: Boolean(await caches.match(address)) };
    }, `parlour${ending}`);
    expect(digest).toEqual([...hash("sha256", readFileSync(packaged(ending)), "buffer")]);
    expect(kept).toBe(false);
  }
  await open(page, "parlour.html#/dice?seed=67");
  await press(page, COMPUTER);
  await expectDice(page, [1]);
  await expect(page.locator("script[src]")).toHaveCount(0);
});

test("it can be installed, under a strict policy, and talks to no one else", async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await install(page, "#/punch");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-/);
  expect(requests.filter((address) => !address.startsWith(site.url))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});

test("a new release is offered, not forced, and never mixed with the old", async ({
  page,
  context,
  site,
}) => {
  await install(page, "#/dice?seed=67");
  const foreign = ["another project", `parlour ${site.url}copy/ 1`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  await press(page, COMPUTER);

  site.folder = NEXT;
  await lookForUpdate(page);
  await expect(notice(page)).toContainText("A new version is ready.");
  await press(page, COMPUTER);
  await page.reload();
  expect(await areNew(page)).toEqual([false, false]);

  const other = await context.newPage();
  await open(other, "#/rps");
  await other.evaluate(() => (window.neverReloaded = true));
  await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
  expect(await areNew(page)).toEqual([true, true]);
  await open(page, "#/dice?seed=67");
  await expectDice(page, [1, 1]);

  await press(other, "Rock");
  expect(await other.evaluate(() => window.neverReloaded)).toBe(true);
  await expect(notice(other)).toContainText("A new version is ready.");
  expect(await cacheNames(page)).toHaveLength(3);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(foreign));
});

test("a half-deployed release is not installed", async ({ page, site }) => {
  await install(page, "#/");
  Object.assign(site, { folder: NEXT, replaced: { "index.html": join(DIST, "index.html") } });
  expect(await installsUpdate(page)).toBe(false);
  await page.reload();
  expect(await areNew(page)).toEqual([false, false]);
});

const wasmOf = (folder) => readdirSync(folder).find((file) => file.endsWith(".wasm"));

const rotWasm = (page) =>
  page.evaluate(
    async (wasm) => (await caches.open((await caches.keys())[0])).put(wasm, new Response("rot")),
    wasmOf(DIST),
  );

function cutShort(file, info) {
  const whole = readFileSync(file);
  writeFileSync(info.outputPath("cut"), whole.subarray(0, whole.length / 2));
  return info.outputPath("cut");
}

for (const [fault, file, standIn] of [
  ["a wasm that is cut short", wasmOf, (info) => cutShort(join(NEXT, wasmOf(NEXT)), info)],
  ["a host's fallback page", wasmOf, () => join(NEXT, "index.html")],
  ["a page that is cut short", () => "index.html", (info) => cutShort(join(NEXT, "index.html"), info)],
]) {
  test(`${fault} is never installed, and the release is once the server is mended`, async ({
    page,
    site,
  }, info) => {
    await install(page, "#/");
    Object.assign(site, { folder: NEXT, replaced: { [file(NEXT)]: standIn(info) } });
    expect(await installsUpdate(page)).toBe(false);
    site.replaced = {};
    expect(await installsUpdate(page)).toBe(true);
    await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
    site.close();
    expect(await areNew(page)).toEqual([true, true]);
  });
}

test("a first visit that got half the wasm starts when the server is mended", async ({
  page,
  site,
}, info) => {
  site.replaced[wasmOf(DIST)] = cutShort(join(DIST, wasmOf(DIST)), info);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("could not load");
  site.replaced = {};
  await page.reload();
  await expect(page.locator(".app .link-card[data-program]")).toHaveCount(3);
});

for (const [server, folder] of [
  ["the same release", DIST],
  ["a newer one", NEXT],
]) {
  test(`a kept copy that has rotted mends itself from a server with ${server}`, async ({
    page,
    context,
    site,
  }) => {
    await install(page, "#/");
    await rotWasm(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.folder = folder;
    await page.reload();
    await expect(page.locator(".app .link-card[data-program]")).toHaveCount(3);
    site.close();
    await page.reload();
    expect(await areNew(page)).toEqual([folder === NEXT, folder === NEXT]);
  });
}

test("the worker steps aside when a development server takes its address", async ({ page, site }) => {
  await install(page, "#/");
  site.replaced["service-worker.js"] = join(ROOT, "assets/service-worker.js");
  site.replaced["index.html"] = join(ROOT, "index.html");
  await page.route(/./, (request) => request.continue());
  await lookForUpdate(page);
  await expect(page.locator("[data-trunk]").first()).toBeAttached();
  expect(await cacheNames(page)).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test("parlour.html opens from a file, asks for nothing else, and saves", async ({ page }) => {
  const file = pathToFileURL(packaged(".html")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, `${file}#/dice?seed=67`);
  await press(page, COMPUTER, COMPUTER);
  await page.reload();
  await expectDice(page, [1, 1]);
  await expect(page.locator(".bar")).toHaveCSS("display", "flex");
  await page.getByRole("link", { name: "Parlour" }).click();
  await page.reload();
  await expect(page.locator(".app .home")).toHaveCount(1);
  expect(requests.filter((address) => !address.startsWith(file))).toEqual([]);
});

test("index.html, built or not, names the two remedies when opened as a file", async ({ browser }) => {
  const page = await browser.newPage();
  for (const folder of [DIST, ROOT]) {
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await expect(page.getByRole("alert")).toContainText(/parlour\.html.*trunk serve/);
  }
  await page.close();
});
