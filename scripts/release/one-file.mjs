// Prints the built site as one page that needs no server. Usage: one-file.mjs DIST
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];
const page = readFileSync(join(site, "index.html"), "utf8");

/** @param {string} file */
const read = (file) => readFileSync(join(site, file));
/** @param {RegExp} name */
const built = (name) => read(readdirSync(site).find((file) => name.test(file)) ?? String(name));
/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The text of the page's one inline element with this tag. @param {string} tag */
const inline = (tag) => page.split(`<${tag}>`)[1].split(`</${tag}>`)[0].replaceAll("\r\n", "\n");

const script = `${built(/^parlour.*\.js$/)}
${built(/^watchdog.*\.js$/)}
try {
  const bytes = Uint8Array.from(atob("${built(/\.wasm$/).toString("base64")}"), (byte) => byte.charCodeAt(0));
  await __wbg_init({ module_or_path: bytes });
} catch (error) {
  document.getElementById("load-failed").hidden = false;
  throw error;
}`;

const policy = `default-src 'none'; script-src ${hash(script)} ${hash(inline("script"))} 'wasm-unsafe-eval'; \
style-src ${hash(inline("style"))}; img-src data:; base-uri 'none'; form-action 'none'`;

const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:image/svg+xml;base64,${read("icons/icon.svg").toString("base64")}">
<script type="module">${script}</script>`;

const bare = page.replace(
  /<link [^>]*>|<script [^>]*><\/script>|<meta (http-equiv|name="parlour-release")[^>]*>/g,
  "",
);
// At the end, where they delay nothing. Only this would close the comment early.
const licences = read("third-party-licences.txt")
  .toString()
  .replace(/--(!?)>/g, "--$1 >");
process.stdout.write(`${bare.replace("</title>", () => `</title>${head}`)}\n<!--\n${licences}-->\n`);
