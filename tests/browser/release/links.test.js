// Every link and picture in the README and the docs leads to a file, and to a heading if it names one.
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../server.js";

/** The anchors that GitHub makes of a page's headings. */
function anchors(file) {
  const headings = [...readFileSync(file, "utf8").matchAll(/^#+ (.+)$/gm)];
  return headings.map(([, words]) =>
    words
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("no link in the docs is broken", () => {
  const broken = [];
  let count = 0;
  for (const page of globSync(["README.md", "docs/**/*.md"], { cwd: ROOT })) {
    const file = join(ROOT, page);
    for (const [, path, anchor] of readFileSync(file, "utf8").matchAll(
      /\]\((?!https:)([^)#]*)#?([^)]*)\)/g,
    )) {
      const target = path ? join(dirname(file), path) : file;
      if (!existsSync(target) || (anchor && !anchors(target).includes(anchor)))
        broken.push(`${page}: ${path}#${anchor}`);
      count++;
    }
  }
  assert.deepEqual(broken, []);
  assert.ok(count > 50);
});
