// node embedding_calls.mjs DOC: prints the best seconds of load, finish, copy, save and restore, then the hash.
import { readFileSync } from "node:fs";
import { createPlaybench } from "../../build/wasm/package/node.js";

const playbench = await createPlaybench();
const json = readFileSync(process.argv[2], "utf8");
const best = {};
let hash = "";

function timed(name, call) {
  const start = performance.now();
  const result = call();
  best[name] = Math.min(best[name] ?? Infinity, (performance.now() - start) / 1000);
  return result;
}

const start = performance.now();
for (let round = 0; round < 3 || performance.now() - start < 1000; round++) {
  const run = timed("load", () => playbench.load(json));
  timed("finish", () => run.finish());
  const copy = timed("copy", () => run.copy());
  const saved = timed("save", () => run.save());
  const restored = timed("restore", () => playbench.restore(saved));
  hash = restored.hash();
  [run, copy, restored].forEach((each) => each.release());
}
console.log(...Object.values(best), hash);
