import { Playbench } from "./playbench.js";

export { Playbench } from "./playbench.js";
export { PlaybenchError, type Status } from "./context.js";
export { Run } from "./run.js";
export { Track } from "./track.js";
export { Splat, type Bomb, type InkChange, type PageMesh, type Space } from "./splat.js";
export { Cqb, type Contact, type Intents, type Observation, type Order, type Pose } from "./cqb.js";
export type {
  Actor,
  Building,
  Burst,
  Coverage,
  CqbEvent,
  Hit,
  Info,
  Intent,
  Level,
  Satellite,
  Score,
  Star,
  Tile,
  TrackSummary,
  Underfoot,
  Vec2,
  Vec3,
} from "./structs.js";

/** Loads the module that lies beside this file. Each call gives a runtime with a memory of its own. */
export async function createPlaybench(): Promise<Playbench> {
  const response = await fetch(new URL("playbench.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  }
  return Playbench.fromBytes(await response.arrayBuffer());
}
