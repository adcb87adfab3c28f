import type { Heap } from "./heap.js";

/** How a C type lies in the module's memory. */
export interface Layout<T> {
  readonly size: number;
  readonly align: number;
  read(heap: Heap, at: number): T;
  write(heap: Heap, at: number, value: T): void;
}

export type ValueOf<L> = L extends Layout<infer T> ? T : never;

function scalar<T>(size: number, read: Layout<T>["read"], write: Layout<T>["write"]): Layout<T> {
  return { size, align: size, read, write };
}

/** WebAssembly would wrap or round such a number in silence. */
export function whole(value: number, lowest: number = -(2 ** 31)): number {
  if (!Number.isInteger(value) || value < lowest || value >= lowest + 2 ** 32) {
    throw new RangeError(`expected a whole number from ${lowest} to ${lowest + 2 ** 32 - 1}, not ${value}`);
  }
  return value;
}

export const real: Layout<number> = scalar(
  8,
  (heap, at) => heap.view.getFloat64(at, true),
  (heap, at, value) => heap.view.setFloat64(at, value, true),
);

export const int: Layout<number> = scalar(
  4,
  (heap, at) => heap.view.getInt32(at, true),
  (heap, at, value) => heap.view.setInt32(at, whole(value), true),
);

/** Pointers and sizes too. */
export const unsigned: Layout<number> = scalar(
  4,
  (heap, at) => heap.view.getUint32(at, true),
  (heap, at, value) => heap.view.setUint32(at, whole(value, 0), true),
);

export const flag: Layout<boolean> = scalar(
  4,
  (heap, at) => int.read(heap, at) !== 0,
  (heap, at, value) => int.write(heap, at, value ? 1 : 0),
);

function onlyRead(): never {
  throw new TypeError("only the runtime writes this type");
}

export const hash: Layout<string> = scalar(
  8,
  (heap, at) => heap.view.getBigUint64(at, true).toString(16).padStart(16, "0"),
  onlyRead,
);

export const word: Layout<string> = scalar(4, (heap, at) => heap.word(unsigned.read(heap, at)), onlyRead);

export function indexIn<Name extends string>(names: readonly Name[], name: Name): number {
  const index = names.indexOf(name);
  if (index < 0) {
    throw new RangeError(`expected one of ${names.join(", ")}, not ${name}`);
  }
  return index;
}

/** A C enum, by the words that documents use. */
export function choice<Name extends string>(...names: Name[]): Layout<Name> {
  return scalar(
    4,
    (heap, at) => names[int.read(heap, at)],
    (heap, at, name) => int.write(heap, at, indexIn(names, name)),
  );
}

export function array<T>(item: Layout<T>, count: number): Layout<T[]> {
  return {
    size: item.size * count,
    align: item.align,
    read(heap, at) {
      const items: T[] = [];
      for (let index = 0; index < count; index++) {
        items.push(item.read(heap, at + index * item.size));
      }
      return items;
    },
    write(heap, at, items) {
      for (let index = 0; index < count; index++) {
        item.write(heap, at + index * item.size, items[index]);
      }
    },
  };
}

export interface Struct<T> extends Layout<T> {
  readonly members: readonly { key: string; offset: number; layout: Layout<unknown> }[];
}

function alignedTo(align: number, offset: number): number {
  return Math.ceil(offset / align) * align;
}

/** Takes the fields in the order of playbench.h. */
export function struct<T extends Record<string, unknown>>(fields: { [Key in keyof T]: Layout<T[Key]> }): Struct<T> {
  let end = 0;
  const members = Object.entries<Layout<unknown>>(fields).map(([key, layout]) => {
    const offset = alignedTo(layout.align, end);
    end = offset + layout.size;
    return { key, offset, layout };
  });
  const align = Math.max(...members.map((member) => member.layout.align));
  // Copies of one object share a hidden class, and are filled much faster than objects that grow.
  const blank: Record<string, unknown> = Object.fromEntries(members.map((member) => [member.key, null]));
  return {
    members,
    size: alignedTo(align, end),
    align,
    read(heap, at) {
      const value = { ...blank };
      for (const member of members) {
        value[member.key] = member.layout.read(heap, at + member.offset);
      }
      return value as T;
    },
    write(heap, at, value) {
      for (const member of members) {
        member.layout.write(heap, at + member.offset, value[member.key]);
      }
    },
  };
}
