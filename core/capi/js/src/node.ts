// The entry for Node, whose fetch reads no files.
import { readFile } from "node:fs/promises";
import { Playbench } from "./playbench.js";

export * from "./index.js";

export async function createPlaybench(): Promise<Playbench> {
  return Playbench.fromBytes(await readFile(new URL("playbench.wasm", import.meta.url)));
}
