// The structs of playbench.h, which explains each field.
import { array, choice, flag, hash, int, real, struct, unsigned, word, type ValueOf } from "./layout.js";

export const teams = 4;
export const squadSize = 2;

export const info = struct({ time: real, kind: choice("track", "splat", "cqb"), simulationVersion: int, isOver: flag });

export const track = struct({ startTime: real, endTime: real, starCount: int, hitCount: int });
export const star = struct({
  x: real,
  y: real,
  radius: real,
  entryAngle: real,
  sweep: real,
  arriveBeat: real,
  pressBeat: real,
  launchBeat: real,
  arriveTime: real,
  pressTime: real,
  launchTime: real,
  kind: choice("normal", "gravity", "split", "blackHole"),
});
export const hit = struct({ beat: real, time: real, star: int, type: choice("tap", "press", "release") });
export const satellite = struct({
  x: real,
  y: real,
  twinX: real,
  twinY: real,
  progress: real,
  beat: real,
  star: int,
  flight: choice("orbit", "hold", "coast"),
  hasTwin: flag,
});
export const score = struct({
  points: real,
  accuracy: real,
  lastError: real,
  lastHit: int,
  lastGrade: choice("perfect", "great", "good", "miss"),
  combo: int,
  bestCombo: int,
  isFever: flag,
  grades: array(int, 4),
});

export const vec3 = struct({ x: real, y: real, z: real });
export const bomb = struct({
  time: real,
  at: vec3,
  normal: vec3,
  radius: real,
  team: int,
  hasId: flag,
  id: unsigned,
  hasSeed: flag,
  seed: unsigned,
});
export const burst = struct({
  hash,
  at: vec3,
  id: unsigned,
  seed: unsigned,
  outcome: choice("painted", "farFromSurface", "noSurface", "cutShort", "duplicate"),
});
export const coverage = struct({ scoredArea: real, shares: array(real, teams) });
export const underfoot = struct({ distance: real, shares: array(real, teams), team: int });
export const surface = struct({ at: vec3, normal: vec3, isHit: flag });
export const level = struct({ low: vec3, high: vec3, texelSize: real, pageCount: int, pageSize: int, hasDriedRim: flag });
export const inkChange = struct({ page: int, x: int, y: int, width: int, height: int, pixels: unsigned });

const bearing = choice("calm", "armed", "shooting", "stunned", "surrendered", "arrested", "down");
const opening = choice("open", "kick", "flashbang", "c2");

export const vec2 = struct({ x: real, y: real });
export const tile = struct({ column: int, row: int });
export const building = struct({
  bodyRadius: real,
  sightRange: real,
  viewCone: real,
  columns: int,
  rows: int,
  squadSize: int,
  actorCount: int,
  eventCount: int,
  flashbangs: int,
});
export const actor = struct({ at: vec2, facing: vec2, phase: word, rule: word, bearing, isLying: flag });
export const event = struct({ time: real, at: vec2, type: word, detail: word, rule: word, actor: int, target: int });
export const order = struct({
  time: real,
  to: vec2,
  door: tile,
  hasDoor: flag,
  member: int,
  task: choice("clear", "stack", "move"),
  by: opening,
  isUrgent: flag,
  interrupts: flag,
});
export const pose = struct({ at: vec2, facing: vec2, isDown: flag });
export const contact = struct({ at: vec2, person: int, bearing, isLying: flag, seenBy: unsigned });
export const observation = struct({
  members: array(pose, squadSize),
  contacts: unsigned,
  openedDoors: unsigned,
  contactCount: int,
  openedDoorCount: int,
  flashbangs: int,
  heardBang: flag,
});
export const intent = struct({
  velocity: vec2,
  aim: vec2,
  target: vec2,
  via: vec2,
  phase: word,
  rule: word,
  hasAim: flag,
  action: choice("none", "open", "throw", "fire", "arrest"),
  by: opening,
  person: int,
  call: choice("none", "surrender", "getDown"),
  addressee: int,
});
export const report = struct({ topic: word, member: int, subject: int });
export const ending = struct({ obstacle: word, order: int, member: int });
export const intents = struct({
  members: array(intent, squadSize),
  radio: unsigned,
  endings: unsigned,
  reportCount: int,
  endingCount: int,
});

export type Info = ValueOf<typeof info>;
export type TrackSummary = ValueOf<typeof track>;
export type Star = ValueOf<typeof star>;
export type Hit = ValueOf<typeof hit>;
export type Satellite = ValueOf<typeof satellite>;
export type Score = ValueOf<typeof score>;
export type Vec3 = ValueOf<typeof vec3>;
export type Burst = ValueOf<typeof burst>;
export type Coverage = ValueOf<typeof coverage>;
export type Underfoot = ValueOf<typeof underfoot>;
export type Level = ValueOf<typeof level>;
export type Vec2 = ValueOf<typeof vec2>;
export type Tile = ValueOf<typeof tile>;
export type Building = ValueOf<typeof building>;
export type Actor = ValueOf<typeof actor>;
export type CqbEvent = ValueOf<typeof event>;
export type Intent = ValueOf<typeof intent>;
