import { Heap } from "./heap.js";
import { unsigned, type Layout } from "./layout.js";

const failures = ["badArgument", "badHandle", "wrongKind", "badDocument", "mismatch"] as const;
export type Status = typeof failures[number];

export class PlaybenchError extends Error {
  override readonly name = "PlaybenchError";

  constructor(readonly status: Status, message: string) {
    super(message);
  }
}

type CFunctions = Record<`pb_${string}` | "malloc" | "free" | "_initialize", (...numbers: number[]) => number>;

const encoder = new TextEncoder();

/** A `pb_context`, and the room in the module's memory through which arguments and results pass. */
export class Context {
  readonly c: CFunctions;
  readonly heap: Heap;
  readonly pointer: number;
  /** Each has room for any struct of playbench.h. */
  readonly input: number;
  readonly output: number;

  constructor(instance: WebAssembly.Instance) {
    this.c = instance.exports as unknown as CFunctions;
    this.c._initialize();
    this.heap = new Heap(instance.exports.memory as WebAssembly.Memory);
    this.pointer = this.c.pb_context_create();
    this.input = this.#allocate(512);
    this.output = this.#allocate(512);
  }

  check(status: number): void {
    this.heap.refresh();
    if (status !== 0) {
      throw new PlaybenchError(failures[status - 1], this.heap.text(this.c.pb_error(this.pointer) >>> 0));
    }
  }

  /** What a call wrote to `output`. */
  result<T>(layout: Layout<T>, status: number): T {
    this.check(status);
    return layout.read(this.heap, this.output);
  }

  /** For a call that writes a pointer to `output`, and a count after it. */
  lent(status: number): { at: number; count: number } {
    return { at: this.result(unsigned, status), count: unsigned.read(this.heap, this.output + unsigned.size) };
  }

  argument<T>(layout: Layout<T>, value: T, offset: number = 0): number {
    layout.write(this.heap, this.input + offset, value);
    return this.input + offset;
  }

  withRoom<T>(size: number, use: (at: number) => T): T {
    const at = this.#allocate(size);
    try {
      return use(at);
    } finally {
      this.c.free(at);
    }
  }

  withText<T>(text: string, use: (at: number, size: number) => T): T {
    const bytes = encoder.encode(`${text}\0`);
    return this.withRoom(bytes.length, (at) => {
      this.heap.bytes.set(bytes, at);
      return use(at, bytes.length - 1);
    });
  }

  #allocate(size: number): number {
    const at = this.c.malloc(Math.max(size, 1)) >>> 0;
    this.heap.refresh();
    if (at === 0) {
      throw new RangeError(`the module has no room for ${size} bytes`);
    }
    return at;
  }
}
