import { array, unsigned, whole } from "./layout.js";
import { Run } from "./run.js";
import * as structs from "./structs.js";

export const spaces = ["gltf", "godot", "unity", "unreal"] as const;
export type Space = typeof spaces[number];

export interface Bomb {
  at: structs.Vec3;
  team: number;
  radius: number;
  /** Ink lies in order of time, then of id, in whatever order bombs arrive. By default the run's time. */
  time?: number;
  /** Only faces that look this way take the burst. */
  normal?: structs.Vec3;
  /** By default the lowest that is free. A second bomb with one id is ignored. */
  id?: number;
  /** By default it comes from the document's seed and the id. */
  seed?: number;
}

/** Triangles as interleaved `pb_vertex` structs. The offsets are bytes. */
export interface PageMesh {
  vertices: Uint8Array;
  count: number;
  stride: number;
  /** 3, 3, 4 and 2 floats, and one 32-bit integer. */
  offsets: { position: number; normal: number; tangent: number; uv: number; object: number };
}

export interface InkChange {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** RGBA rows, in the module's own memory. Upload or copy them before any other call. */
  pixels: Uint8Array;
}

export const vertexLayout: Pick<PageMesh, "stride" | "offsets"> = {
  stride: 52,
  offsets: { position: 0, normal: 12, tangent: 24, uv: 40, object: 48 },
};

export class Splat extends Run {
  readonly kind = "splat";

  /** Advances the run to the bomb's time and bursts it. */
  throw(bomb: Bomb): structs.Burst {
    const { context, handle } = this;
    const input = context.argument(structs.bomb, {
      time: bomb.time ?? this.info().time,
      at: bomb.at,
      normal: bomb.normal ?? { x: 0, y: 0, z: 0 },
      radius: bomb.radius,
      team: bomb.team,
      hasId: bomb.id !== undefined,
      id: bomb.id ?? 0,
      hasSeed: bomb.seed !== undefined,
      seed: bomb.seed ?? 0,
    });
    return context.result(structs.burst, context.c.pb_splat_throw(context.pointer, handle, input, context.output));
  }

  coverage(): structs.Coverage {
    const { context, handle } = this;
    return context.result(structs.coverage, context.c.pb_splat_coverage(context.pointer, handle, context.output));
  }

  /** The ink within `radius` along the surface. Its team is -1 where bare surface outweighs every team. */
  underfoot(at: structs.Vec3, radius: number = 0): structs.Underfoot {
    const { context, handle } = this;
    const input = context.argument(structs.vec3, at);
    const status = context.c.pb_splat_underfoot(context.pointer, handle, input, radius, context.output);
    return context.result(structs.underfoot, status);
  }

  /** The first front of a face on a ray. */
  cast(from: structs.Vec3, direction: structs.Vec3): { at: structs.Vec3; normal: structs.Vec3 } | undefined {
    const { context, handle } = this;
    const start = context.argument(structs.vec3, from);
    const way = context.argument(structs.vec3, direction, structs.vec3.size);
    const status = context.c.pb_splat_cast(context.pointer, handle, start, way, context.output);
    const { at, normal, isHit } = context.result(structs.surface, status);
    return isHit ? { at, normal } : undefined;
  }

  level(): structs.Level {
    const { context, handle } = this;
    return context.result(structs.level, context.c.pb_splat_level(context.pointer, handle, context.output));
  }

  /** The triangles that show one page of ink. */
  mesh(page: number): PageMesh {
    const { context, handle } = this;
    const { at, count } = context.lent(
      context.c.pb_splat_mesh(context.pointer, handle, whole(page), context.output, context.output + unsigned.size),
    );
    return { vertices: context.heap.bytes.slice(at, at + count * vertexLayout.stride), count, ...vertexLayout };
  }

  /** What to upload to the pages' textures since the last call. */
  changes(): InkChange[] {
    const { context, handle } = this;
    const { at, count } = context.lent(
      context.c.pb_splat_changes(context.pointer, handle, context.output, context.output + unsigned.size),
    );
    return array(structs.inkChange, count)
      .read(context.heap, at)
      .map((change) => ({
        ...change,
        pixels: context.heap.bytes.subarray(change.pixels, change.pixels + structs.teams * change.width * change.height),
      }));
  }
}
