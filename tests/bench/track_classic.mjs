// The classic layout and its timetable as a game would write them in plain JavaScript.
// node track_classic.mjs STARS prints the CPU seconds for one track, and its mean sweep to compare with ours.
const RINGS = [
  { radius: 0.55, beats: 0.5 },
  { radius: 0.9, beats: 1 },
  { radius: 1.35, beats: 2 },
];

function mulberry32(state) {
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 4294967296;
  };
}

function clashes(stars, x, y, radius) {
  for (let i = stars.length - 1; i >= Math.max(0, stars.length - 16); i--) {
    const dx = stars[i].x - x;
    const dy = stars[i].y - y;
    const reach = stars[i].radius + radius + 0.25;
    if (dx * dx + dy * dy < reach * reach) return true;
  }
  return false;
}

function makeTrack(seed, count) {
  const random = mulberry32(seed);
  const drawRing = () => {
    const draw = random();
    return RINGS[draw < 0.15 ? 0 : draw < 0.75 ? 1 : 2];
  };
  const stars = [];
  const hits = [];
  let x = 0;
  let y = 0;
  let entryAngle = 180;
  let beat = 0;
  let ring = drawRing();
  while (stars.length < count) {
    const star = { x, y, radius: ring.radius, entryAngle, sweep: 0, arriveBeat: beat, pressBeat: beat + ring.beats };
    beat = star.pressBeat;
    hits.push({ star: stars.length, beat, time: (beat * 60) / 120 });
    stars.push(star);
    ring = drawRing();
    const distance = star.radius + ring.radius + 0.42;
    for (let attempt = 1; ; attempt++) {
      star.sweep = 150 + 30 * Math.floor(random() * 6);
      const angle = ((entryAngle + star.sweep) * Math.PI) / 180;
      x = star.x + distance * Math.cos(angle);
      y = star.y + distance * Math.sin(angle);
      if (attempt === 10 || !clashes(stars, x, y, ring.radius)) break;
    }
    entryAngle = (entryAngle + star.sweep + 180) % 360;
  }
  return { stars, hits };
}

const count = Number(process.argv[2]);
const tracksInABatch = Math.ceil(200000 / count);
let best = Infinity;
let sweeps = 0;
let seed = 0;
export let latest; // Exported so that the work cannot be optimised away.
for (let batch = 0; batch < 12; batch++) {
  const start = process.cpuUsage();
  for (let i = 0; i < tracksInABatch; i++) latest = makeTrack(++seed, count);
  const used = process.cpuUsage(start);
  best = Math.min(best, ((used.user + used.system) * 1e-6) / tracksInABatch);
}
for (let i = 0; i < tracksInABatch; i++) {
  sweeps += makeTrack(++seed, count).stars.reduce((sum, star) => sum + star.sweep, 0);
}
console.log(best, sweeps / (tracksInABatch * count));
