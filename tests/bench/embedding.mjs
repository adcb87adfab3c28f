// node embedding.mjs DOC: prints the CPU seconds that the package takes to load and play it, and its hash.
import { readFileSync } from "node:fs";
import { createPlaybench } from "../../build/wasm/package/node.js";

const playbench = await createPlaybench();
const json = readFileSync(process.argv[2], "utf8");
let hash = "";

function batchSeconds(calls) {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) {
    const run = playbench.load(json);
    run.finish();
    hash = run.hash();
    run.release();
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

let calls = 1;
// The first batches also pay for the engine's optimising compiler.
for (let warmUp = 0; warmUp < 1; ) {
  const seconds = batchSeconds(calls);
  warmUp += seconds;
  calls *= seconds < 0.04 ? 2 : 1;
}
console.log(Math.min(...Array.from({ length: 9 }, () => batchSeconds(calls))) / calls, hash);
