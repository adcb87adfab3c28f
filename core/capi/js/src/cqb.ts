import { array, int, whole, type ValueOf } from "./layout.js";
import { Run } from "./run.js";
import * as structs from "./structs.js";

export interface Order {
  task: "clear" | "stack" | "move";
  /** 0 for the point, which is the default, and 1 for the second. */
  member?: number;
  /** A clear without a door clears the whole building. */
  door?: structs.Tile;
  /** For a move, in pixels. */
  to?: structs.Vec2;
  by?: "open" | "kick" | "flashbang" | "c2";
  time?: number;
  isUrgent?: boolean;
  /** It replaces the earlier orders of those who carry it out. */
  interrupts?: boolean;
}

export type Pose = ValueOf<typeof structs.pose>;
/** Somebody whom the squad sees or hears. `seenBy` has a bit for each member, and is 0 for somebody only heard. */
export type Contact = ValueOf<typeof structs.contact>;

export interface Observation {
  members: Pose[];
  flashbangs: number;
  contacts?: Contact[];
  /** A tile of each door that has opened since the last tick. */
  openedDoors?: structs.Tile[];
  heardBang?: boolean;
}

export interface Intents {
  members: structs.Intent[];
  radio: ValueOf<typeof structs.report>[];
  endings: ValueOf<typeof structs.ending>[];
}

const absent: Pose = { at: { x: 0, y: 0 }, facing: { x: 1, y: 0 }, isDown: true };

/** Positions are pixels with y down, a tile is 32 pixels, and a second has 60 ticks. */
export class Cqb extends Run {
  readonly kind = "cqb";

  building(): structs.Building {
    const { context, handle } = this;
    return context.result(structs.building, context.c.pb_cqb_building(context.pointer, handle, context.output));
  }

  /** The map's rows, a letter a tile as in documents, with "d" for an open door. */
  tiles(): string[] {
    const { context, handle } = this;
    const { columns, rows } = this.building();
    return context.withRoom(columns * rows, (at) => {
      context.check(context.c.pb_cqb_tiles(context.pointer, handle, at, columns * rows));
      return Array.from({ length: rows }, (_, row) => context.heap.text(at + row * columns, columns));
    });
  }

  /** The squad comes first, with the point at 0. */
  actor(index: number): structs.Actor {
    const { context, handle } = this;
    return context.result(structs.actor, context.c.pb_cqb_actor(context.pointer, handle, whole(index), context.output));
  }

  event(index: number): structs.CqbEvent {
    const { context, handle } = this;
    return context.result(structs.event, context.c.pb_cqb_event(context.pointer, handle, whole(index), context.output));
  }

  /** Adds an order after the document's own, and gives its number. */
  order(order: Order): number {
    const { context, handle } = this;
    const input = context.argument(structs.order, {
      time: order.time ?? 0,
      to: order.to ?? { x: NaN, y: NaN },
      door: order.door ?? { column: 0, row: 0 },
      hasDoor: order.door !== undefined,
      member: order.member ?? 0,
      task: order.task,
      by: order.by ?? "open",
      isUrgent: order.isUrgent ?? false,
      interrupts: order.interrupts ?? false,
    });
    return context.result(int, context.c.pb_cqb_order(context.pointer, handle, input, context.output));
  }

  /** One tick in the game's own world, in place of `advance`. `document` then holds the recording. */
  decide({ members, flashbangs, contacts = [], openedDoors = [], heardBang = false }: Observation): Intents {
    const { context, handle } = this;
    const contactList = array(structs.contact, contacts.length);
    const doorList = array(structs.tile, openedDoors.length);
    const decided = context.withRoom(contactList.size + doorList.size, (lists) => {
      contactList.write(context.heap, lists, contacts);
      doorList.write(context.heap, lists + contactList.size, openedDoors);
      const input = context.argument(structs.observation, {
        members: [members[0], members[1] ?? absent],
        contacts: lists,
        openedDoors: lists + contactList.size,
        contactCount: contacts.length,
        openedDoorCount: openedDoors.length,
        flashbangs,
        heardBang,
      });
      return context.result(structs.intents, context.c.pb_cqb_decide(context.pointer, handle, input, context.output));
    });
    return {
      members: decided.members,
      radio: array(structs.report, decided.reportCount).read(context.heap, decided.radio),
      endings: array(structs.ending, decided.endingCount).read(context.heap, decided.endings),
    };
  }
}
