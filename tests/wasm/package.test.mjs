import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { tileOf, World } from "../../resources/integrations/web/world.js";

const root = `${import.meta.dirname}/../..`;
const folder = process.env.PLAYBENCH_PACKAGE;
const module = (name) => import(pathToFileURL(`${folder}/${name}.js`));
const { createPlaybench, PlaybenchError } = await module("node");
const playbench = await createPlaybench();

function example(name) {
  const [kind, title] = name.split("/");
  const examples = `${root}/resources/examples/${kind}`;
  const file = readdirSync(examples).find((each) => each.replace(/^\d+-/, "") === `${title}.${kind}.json`);
  return readFileSync(`${examples}/${file}`, "utf8");
}

test("the module is under 800 KB and passes its self-test", () => {
  assert.ok(statSync(`${folder}/playbench.wasm`).size < 800_000);
  playbench.selfTest();
  assert.equal(playbench.version, JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).version);
});

test("the compiler agrees with the layout of every struct", async () => {
  const snake = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const { stride, offsets } = (await module("splat")).vertexLayout;
  const vertex = { size: stride, members: Object.entries(offsets).map(([key, offset]) => ({ key, offset })) };
  const structs = Object.entries({ ...(await module("structs")), vertex }).filter(([, layout]) => layout.members);
  const claims = structs.flatMap(([name, { size, members }]) => [
    `sizeof(pb_${snake(name)}) == ${size}`,
    ...members.map(({ key, offset }) => `offsetof(pb_${snake(name)}, ${snake(key)}) == ${offset}`),
  ]);
  const header = `${root}/core/capi/playbench.h`;
  assert.equal(structs.length, readFileSync(header, "utf8").match(/typedef struct \w+ \{/g).length);
  execFileSync("clang-22", ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-include", header, "-xc", "-"], {
    input: claims.map((claim) => `_Static_assert(${claim}, "");`).join("\n"),
  });
});

test("every example gives its pinned hash, also through a copy and a save", () => {
  const pinned = [...readFileSync(`${root}/tests/determinism/hashes.txt`, "utf8").matchAll(/^(\w+) \w+ (\S+)$/gm)];
  assert.ok(pinned.length >= 15);
  for (const [, hash, name] of pinned) {
    const run = playbench.load(example(name));
    run.advance(2);
    for (const each of [run.copy(), playbench.restore(run.save()), run]) {
      each.finish();
      assert.equal(each.hash(), hash, name);
      each.release();
    }
  }
});

test("a track is played", () => {
  const track = playbench.loadTrack({ kind: "track", title: "별자리", stars: 20, bpm: 150 });
  assert.equal(JSON.parse(track.document()).title, "별자리");
  for (let index = 0; index < track.summary().hitCount; index++) {
    const { time, type, star } = track.hit(index);
    assert.equal(type, "tap");
    assert.equal(time, (track.star(star).pressBeat * 60) / 150);
    assert.equal(track.satellite(time - 0.01).star, star);
    track.pressButton(time);
    track.releaseButton(time + 0.02);
  }
  assert.deepEqual(track.score().grades, [20, 0, 0, 0]);
});

test("a level is painted, while the memory grows", () => {
  const arena = playbench.loadSplat({ kind: "splat", room: [60, 3, 60], randomness: false });
  const hit = arena.cast({ x: 30, y: 5, z: 30 }, { x: 0, y: -1, z: 0 });
  assert.deepEqual(hit.at, { x: 30, y: 0, z: 30 });
  assert.equal(arena.cast({ x: 30, y: 5, z: 30 }, { x: 0, y: 1, z: 0 }), undefined);
  assert.equal(arena.throw({ ...hit, team: 2, radius: 20, id: 4294967295 }).id, 4294967295);
  assert.equal(arena.throw({ ...hit, team: 1, radius: 20, id: 4294967295 }).outcome, "duplicate");
  assert.ok(Math.abs(arena.metrics().teamArea[2] - 400 * Math.PI) < 0.1);
  assert.equal(arena.underfoot(hit.at, 1).team, 2);
  const inked = arena.changes().reduce((sum, { pixels }) => sum + pixels.filter((byte) => byte > 127).length, 0);
  assert.ok(inked / 64 ** 2 > 400 * Math.PI && inked / 64 ** 2 < 440 * Math.PI);
  assert.ok(arena.mesh(0).count >= 3);
});

test("the web page's world has its suspect arrested, and its recording replays", () => {
  const squad = playbench.loadCqb(example("cqb/team-entry"));
  squad.set("orders", []);
  const world = new World(squad);
  world.suspects.push({ at: { x: 80, y: 60 }, bearing: "armed" });
  squad.order({ task: "clear", door: tileOf({ x: 170, y: 170 }) });
  for (let tick = 0; tick < 3000 && !squad.info().isOver; tick++) {
    world.step(squad.decide(world.observe()));
  }
  assert.equal(world.suspects[0].bearing, "arrested");
  const replay = playbench.loadCqb(squad.document());
  replay.finish();
  assert.equal(replay.hash(), squad.hash());
  assert.equal(replay.tiles()[5], "#####d#####");
  assert.equal(replay.event(0).time, 1 / 60);
});

test("mistakes are errors", () => {
  const failsWith = (status) => (error) => error instanceof PlaybenchError && error.status === status;
  assert.throws(() => playbench.load("{"), failsWith("badDocument"));
  assert.throws(() => playbench.load("[".repeat(100_000)), failsWith("badDocument"));
  assert.throws(() => playbench.load({ kind: "track", sed: 1 }), /seed/);
  assert.throws(() => playbench.loadCqb({ kind: "track" }), failsWith("wrongKind"));
  const arena = playbench.loadSplat({ kind: "splat" });
  assert.throws(() => arena.throw({ at: { x: 1, y: 0, z: 1 }, team: 0.5, radius: 1 }), RangeError);
  assert.throws(() => arena.throw({ at: { x: 1, y: 0 }, team: 0, radius: 1 }), failsWith("badArgument"));
  arena.release();
  assert.throws(() => arena.coverage(), failsWith("badHandle"));
  const outlived = (() => {
    using scoped = playbench.loadSplat({ kind: "splat" });
    return scoped;
  })();
  assert.throws(() => outlived.coverage(), failsWith("badHandle"));
});
