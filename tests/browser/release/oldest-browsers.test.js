// The oldest browsers that the README names are the first to have everything that the release uses.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Linter } from "eslint";
import { DIST, ROOT } from "../server.js";
import { firstVersion, inMarkup, inScript, inStyles, inWasm } from "./features.js";

/** Without these the page only looks plainer, or takes another way. A key covers its values too. */
const OPTIONAL = [
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.WakeLockSentinel",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.overflow-anchor",
  "css.properties.resize",
  "css.properties.text-wrap",
  "css.properties.user-select",
  "css.selectors.-moz-range-thumb",
  "css.selectors.-webkit-slider-thumb",
  "html.global_attributes.autocapitalize",
];

const BROWSERS = {
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
  Safari: ["safari", "safari_ios"],
};

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(join(folder, file)));

const page = readFileSync(join(DIST, "index.html"), "utf8");
const styles = [...read(DIST, ".css"), ...(page.match(/(?<=<style[^>]*>).*?(?=<\/style>)/gs) ?? [])];
const scripts = [...read(DIST, ".js").map(String), ...page.match(/(?<=<script>).*?(?=<\/script>)/gs)];
const found = {
  styles: inStyles(styles.join("\n")),
  markup: inMarkup(read(join(ROOT, "src"), ".rs").join("\n")),
  wasm: await inWasm(read(DIST, ".wasm")[0]),
};

test("features are found in every part of the release", () => {
  assert.ok(found.styles.includes("css.properties.display.grid"));
  assert.ok(found.markup.includes("html.global_attributes.tabindex"));
  assert.ok(found.wasm.includes("webassembly.bulk-memory-operations"));
  assert.ok(inScript(scripts.join("\n"), "chrome").includes("api.History.pushState"));
});

test("the scripts' syntax is no newer than ES2022, which all of these browsers read", () => {
  for (const script of scripts)
    assert.deepEqual(new Linter().verify(script, { languageOptions: { ecmaVersion: 2022 } }), []);
});

for (const [name, browsers] of Object.entries(BROWSERS)) {
  test(`the README names the oldest ${name} that has them all`, (t) => {
    const stated = Number(
      readFileSync(join(ROOT, "README.md"), "utf8").match(`${name}\\s(\\d+(\\.\\d+)?)`)[1],
    );
    const needs = browsers.flatMap((browser) =>
      [...new Set([...Object.values(found).flat(), ...inScript(scripts.join("\n"), browser)])]
        .filter((key) => !OPTIONAL.some((optional) => `${key}.`.startsWith(`${optional}.`)))
        .map((key) => ({ key, browser, version: firstVersion(key, browser) })),
    );
    const tooNew = needs
      .filter(({ version }) => version > stated)
      .map(Object.values)
      .join("\n");
    assert.ok(
      !tooNew,
      `Raise the README's version, or list what the page can do without in OPTIONAL:\n${tooNew}`,
    );
    const newest = new Set(needs.filter(({ version }) => version === stated).map(({ key }) => key));
    assert.ok(newest.size > 0, `${name} ${Math.max(...needs.map(({ version }) => version))} would do`);
    t.diagnostic(`${name} ${stated} is needed for ${[...newest].join(", ")}`);
  });
}
