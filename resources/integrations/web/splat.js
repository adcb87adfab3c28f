// Throws bombs into the level export.
import { inkRenderer } from "./ink.js";
import { fetchText } from "./panel.js";

/**
 * From the world to clip space, looking down on the whole level.
 * @param {import("playbench").Level} level
 * @param {number} aspect
 */
function viewOf({ low, high }, aspect) {
  const distance = 1.75 * Math.hypot(high.x - low.x, high.y - low.y, high.z - low.z);
  const camera = new DOMMatrix()
    .translate((low.x + high.x) / 2, low.y, (low.z + high.z) / 2)
    .rotate(0, 25, 0)
    .rotate(-42, 0, 0)
    .translate(0, 0, distance);
  const lens = new DOMMatrix([3.8 / aspect, 0, 0, 0, 0, 3.8, 0, 0, 0, 0, -1, -1, 0, 0, -distance / 10, 0]);
  return { eye: camera.transformPoint(), matrix: lens.multiply(camera.inverse()) };
}

/** @param {import("playbench").Playbench} playbench @param {import("./panel.js").Panel} panel */
export async function showSplat(playbench, panel) {
  const [text, shader] = await Promise.all([fetchText("data/arena.level.json"), fetchText("../shaders/ink.glsl")]);
  /** @type {number} */
  const radius = JSON.parse(text).nextRadius ?? 1.1;
  let arena = playbench.loadSplat(text);
  const gl = panel.canvas.getContext("webgl2");
  if (!gl) {
    throw new Error("This browser has no WebGL 2.");
  }
  const { width, height } = panel.canvas;
  const { eye, matrix } = viewOf(arena.level(), width / height);

  /** @type {Parameters<typeof arena.throw>[0][]} */
  const bombs = [];
  let render = () => {};
  const draw = () => {
    render();
    const [orange, blue] = arena.coverage().shares.map((share) => (100 * share).toFixed(1));
    panel.say(`Orange ${orange}% · Blue ${blue}%`);
  };
  const startDrawing = () => {
    render = inkRenderer(gl, shader, arena, { eye, matrix });
    draw();
  };

  // A browser may take the textures away at any time. The same bombs give the same ink again.
  panel.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  panel.canvas.addEventListener("webglcontextrestored", () => {
    arena.release();
    arena = playbench.loadSplat(text);
    bombs.forEach((bomb) => arena.throw(bomb));
    startDrawing();
  });
  panel.onPress((x, y) => {
    const p = matrix.inverse().transformPoint({ x: (2 * x) / width - 1, y: 1 - (2 * y) / height });
    const hit = arena.cast(eye, { x: p.x / p.w - eye.x, y: p.y / p.w - eye.y, z: p.z / p.w - eye.z });
    if (hit) {
      const bomb = { ...hit, team: bombs.length % 2, radius };
      bombs.push(bomb);
      arena.throw(bomb);
      draw();
    }
  });
  startDrawing();
}
