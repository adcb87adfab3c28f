// A small world of the game's own. The runtime sees only what `observe` tells it.

/** @typedef {import("playbench").Vec2} Vec2 */
/** @typedef {{at: Vec2, bearing: import("playbench").Contact["bearing"]}} Suspect */

export const tileSize = 32;
export const ticksPerSecond = 60;
const turnPerTick = 0.2;
const ticksToOpenOrArrest = 24;

/** @param {Vec2} at @returns {import("playbench").Tile} */
export function tileOf(at) {
  return { column: Math.floor(at.x / tileSize), row: Math.floor(at.y / tileSize) };
}

/**
 * The signed angle from a member's facing to a point.
 * @param {import("playbench").Pose} pose
 * @param {Vec2} to
 */
function turnTowards({ at, facing }, to) {
  const [x, y] = [to.x - at.x, to.y - at.y];
  return Math.atan2(facing.x * y - facing.y * x, facing.x * x + facing.y * y);
}

export class World {
  /** @type {Suspect[]} */
  suspects = [];
  /** @type {import("playbench").Tile[]} */
  #opened = [];
  /** @type {{at: Vec2, fuse: number} | undefined} */
  #flashbang;
  #busyTicks = [0, 0];

  /**
   * Takes its start from the document.
   * @param {import("playbench").Cqb} squad
   */
  constructor(squad) {
    this.building = squad.building();
    this.flashbangs = this.building.flashbangs;
    this.tiles = squad.tiles().map((row) => [...row]);
    this.members = Array.from({ length: this.building.squadSize }, (_, i) => ({ ...squad.actor(i), isDown: false }));
  }

  /** @param {Vec2} at @returns {string} */
  letterAt(at) {
    const { column, row } = tileOf(at);
    return this.tiles[row]?.[column] ?? "#";
  }

  /** @returns {import("playbench").Observation} */
  observe() {
    const contacts = this.suspects.map(({ at, bearing }, person) => {
      const seenBy = this.members.reduce((bits, member, i) => bits | (Number(this.#sees(member, at)) << i), 0);
      return { at, bearing, person, seenBy, isLying: bearing === "arrested" || bearing === "down" };
    });
    return {
      members: this.members,
      contacts: contacts.filter((contact) => contact.seenBy !== 0),
      openedDoors: this.#opened.splice(0),
      flashbangs: this.flashbangs,
      heardBang: this.#flashbang?.fuse === 0,
    };
  }

  /** @param {import("playbench").Intents} intents */
  step(intents) {
    if (this.#flashbang) {
      this.#flashbang.fuse--;
    }
    this.members.forEach((member, index) => {
      const intent = intents.members[index];
      const { x, y } = intent.velocity;
      member.at = { x: member.at.x + x / ticksPerSecond, y: member.at.y + y / ticksPerSecond };
      member.phase = intent.phase;
      const turn = intent.hasAim ? Math.max(-turnPerTick, Math.min(turnPerTick, turnTowards(member, intent.aim))) : 0;
      const angle = Math.atan2(member.facing.y, member.facing.x) + turn;
      member.facing = { x: Math.cos(angle), y: Math.sin(angle) };
      this.#act(index, intent);
    });
  }

  /** @param {number} member @param {import("playbench").Intent} intent */
  #act(member, intent) {
    this.#busyTicks[member] = intent.action === "none" ? 0 : this.#busyTicks[member] + 1;
    const isDone = this.#busyTicks[member] >= ticksToOpenOrArrest;
    if (intent.action === "open" && isDone) {
      this.#opened.push(tileOf(intent.target));
      this.#open(tileOf(intent.target));
    } else if (intent.action === "arrest" && isDone) {
      this.suspects[intent.person].bearing = "arrested";
    } else if (intent.action === "fire" && intent.person >= 0) {
      this.suspects[intent.person].bearing = "down";
    } else if (intent.action === "throw") {
      this.flashbangs--;
      this.#flashbang = { at: intent.target, fuse: ticksPerSecond };
    }
    // These suspects all give up when they are told to.
    for (const suspect of intent.call === "surrender" ? this.suspects : []) {
      if (suspect.bearing === "armed" && this.#sees(this.members[member], suspect.at)) {
        suspect.bearing = "surrendered";
      }
    }
  }

  /**
   * Adjacent tiles make one wide door.
   * @param {import("playbench").Tile} tile
   */
  #open({ column, row }) {
    if (this.tiles[row]?.[column] === "D") {
      this.tiles[row][column] = "d";
      for (const [right, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        this.#open({ column: column + right, row: row + down });
      }
    }
  }

  /** @param {import("playbench").Pose} member @param {Vec2} to @returns {boolean} */
  #sees(member, to) {
    const [x, y] = [to.x - member.at.x, to.y - member.at.y];
    const length = Math.hypot(x, y);
    for (let along = 0; along < length; along += 2) {
      if ("#D".includes(this.letterAt({ x: member.at.x + (x * along) / length, y: member.at.y + (y * along) / length }))) {
        return false;
      }
    }
    return length <= this.building.sightRange && Math.abs(turnTowards(member, to)) <= (this.building.viewCone * Math.PI) / 360;
  }
}
