// Runs the doctrine in the game's own world: an observation in and intents out, 60 times a second.
import { disc, everyFrame, fetchText } from "./panel.js";
import { ticksPerSecond, tileOf, tileSize, World } from "./world.js";

/** @type {Record<string, string>} */
const colours = {
  "#": "#5b6478", ".": "#232833", ",": "#1b1f28", f: "#4a4033", D: "#c98a3c", d: "#3a3226",
  armed: "#e5534b", surrendered: "#f0e442", arrested: "#7c8598", down: "#51343a",
};

/** @param {CanvasRenderingContext2D} pen @param {World} world */
function draw(pen, world) {
  world.tiles.forEach((letters, row) =>
    letters.forEach((letter, column) => {
      pen.fillStyle = colours[letter];
      pen.fillRect(column * tileSize, row * tileSize, tileSize + 1, tileSize + 1);
    }),
  );
  const radius = world.building.bodyRadius;
  for (const suspect of world.suspects) {
    disc(pen, suspect.at, radius, colours[suspect.bearing]);
  }
  for (const { at, facing } of world.members) {
    disc(pen, at, radius, "#56b4e9");
    disc(pen, { x: at.x + facing.x * radius, y: at.y + facing.y * radius }, 3, "white");
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {import("playbench").Playbench} playbench @param {import("./panel.js").Panel} panel */
export async function showSquad(playbench, panel) {
  const squad = playbench.loadCqb(await fetchText("data/building.cqb.json"));
  squad.set("orders", []);
  const world = new World(squad);
  const pen = panel.pen();
  const zoom = Math.min(panel.canvas.width / world.building.columns, panel.canvas.height / world.building.rows) / tileSize;
  pen.scale(zoom, zoom);

  let openOrders = 0;
  let radio = "";
  const tick = () => {
    const intents = squad.decide(world.observe());
    world.step(intents);
    openOrders -= new Set(intents.endings.map((ending) => ending.order)).size;
    radio = intents.radio.reduce((text, report) => `${text} ${report.topic}`, radio).slice(-200);
  };

  panel.onPress((x, y) => {
    const at = { x: x / zoom, y: y / zoom };
    if ("Dd".includes(world.letterAt(at))) {
      squad.order({ task: "clear", door: tileOf(at) });
      openOrders++;
    } else if (".,".includes(world.letterAt(at))) {
      world.suspects.push({ at, bearing: "armed" });
    }
  });
  panel.onButton("save", () => download("run.cqb.json", squad.document()));

  let simulated = 0;
  everyFrame((now) => {
    // The world stands still without orders, and does not race to catch up after a pause.
    simulated = Math.max(simulated, now - 250);
    for (; simulated < now; simulated += 1000 / ticksPerSecond) {
      if (openOrders > 0) {
        tick();
      }
    }
    draw(pen, world);
    const state = openOrders > 0 ? world.members.map((member) => member.phase).join(", ") : "Waiting for orders";
    panel.say(`${state} · hash ${squad.hash()}${radio ? ` · radio:${radio}` : ""}`);
  });
}
