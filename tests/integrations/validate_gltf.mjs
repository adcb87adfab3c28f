// node validate_gltf.mjs FILE...: fails on any error or warning of Khronos's validator.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const path of process.argv.slice(2)) {
  const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  if (issues.numErrors + issues.numWarnings > 0 || !(info.totalTriangleCount > 0)) {
    console.error(path, issues.messages.filter((message) => message.severity < 2).slice(0, 5));
    process.exitCode = 1;
  }
}
