// The time to check thirty mixed Python submissions with --each, beside a shell loop over the same files.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { data } from "../data.js";

const right = data("noppa.py");
const startingWith = (line) => `${line}\n${right}`;
const SUBMISSIONS = [
  ...Array(18).fill(right),
  right.replace("noppapeli.", "noppapeli"),
  right.replace("Hyva", "Hyvä"),
  right.replace("roll < last", "roll <= last"),
  right.replace("player +=", "player ="),
  right.replace("roll >= 4", "roll > 4"),
  right.replace("player < 45", "player <= 45"),
  right.replace("import random", ""),
  startingWith("while True: print('Tama on noppapeli.')"),
  ...Array(2).fill(startingWith("while True: pass")),
  ...Array(2).fill(startingWith("import time; time.sleep(600)")),
];

const folder = mkdtempSync(join(tmpdir(), "parlour-class-"));
// Spreading the kinds through the class keeps the ones that hang from all coming last.
SUBMISSIONS.forEach((source, index) =>
  writeFileSync(join(folder, `student${10 + ((index * 7) % SUBMISSIONS.length)}.py`), source),
);

const buildFolder = new URL("../../../target/", import.meta.url).pathname;
execFileSync("cargo", ["build", "--quiet", "--locked", "--bin", "parlour-console"], { cwd: buildFolder });
// A version manager's python3 is a script, which takes longer to start than the submissions take to run.
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
const env = { ...process.env, CONSOLE: join(buildFolder, "debug/parlour-console"), PYTHON: python.trim() };

function measure(script, pass) {
  const start = performance.now();
  const { stdout } = spawnSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" });
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
  return { seconds, passed: stdout.match(pass).length, processors: availableParallelism() };
}

console.table({
  "baseline: shell loop": measure(
    'for file in *.py; do "$CONSOLE" check dice -- "$PYTHON" "$file"; done',
    /matches the original/g,
  ),
  "--each": measure('"$CONSOLE" check dice --csv --each *.py -- "$PYTHON" {}', /,pass,/g),
});
rmSync(folder, { recursive: true });
