import { createPlaybench } from "playbench";
import { Panel } from "./panel.js";
import { showSplat } from "./splat.js";
import { showSquad } from "./squad.js";
import { showTrack } from "./track.js";

const playbench = await createPlaybench();

for (const [id, show] of Object.entries({ track: showTrack, splat: showSplat, cqb: showSquad })) {
  const panel = new Panel(id);
  show(playbench, panel).catch((/** @type {Error} */ error) => panel.say(error.message));
}
