// node osu.mjs BEATMAP EXPORT
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { BeatmapDecoder } from 'osu-parsers';

const [beatmapText, exportText] = process.argv.slice(2).map((path) => readFileSync(path, 'utf8'));
const beatmap = new BeatmapDecoder().decodeFromString(beatmapText, false);
const { hits, tempo } = JSON.parse(exportText);

const read = beatmap.hitObjects.flatMap(({ startTime, endTime }) =>
    endTime === undefined ? [['tap', startTime]] : [['press', startTime], ['release', endTime]]);
assert.equal(beatmap.originalMode, 3);
assert.equal(beatmap.difficulty.circleSize, 1);
assert.deepEqual(read.map(([type]) => type), hits.map(({ type }) => type));
read.forEach(([, milliseconds], i) => assert.ok(Math.abs(milliseconds - 1000 * hits[i].time) <= 1, `hit ${i}`));

const points = beatmap.controlPoints.timingPoints;
assert.equal(points.length, tempo.length);
points.forEach(({ startTime, beatLength }, i) => {
    assert.ok(Math.abs(startTime - 1000 * tempo[i].time) <= 1, `the time of tempo ${i}`);
    assert.ok(Math.abs(60000 / beatLength - tempo[i].bpm) < 1e-6, `tempo ${i}`);
});
console.log(`${hits.length} hits and ${tempo.length} tempos agree.`);
