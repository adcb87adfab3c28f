import { Context, PlaybenchError } from "./context.js";
import { Cqb } from "./cqb.js";
import { indexIn, unsigned } from "./layout.js";
import { spaces, Splat, type Space } from "./splat.js";
import { info } from "./structs.js";
import { Track } from "./track.js";

const runClasses = { track: Track, splat: Splat, cqb: Cqb };
type AnyRun = Track | Splat | Cqb;

/** The C library links its file calls, which the runtime never makes. */
const noSystem = new Proxy({}, { get: () => (): number => 8 /* EBADF */ });

/** The runtime. A document is its JSON text, or the object that the text parses to. */
export class Playbench {
  readonly #context: Context;

  private constructor(context: Context) {
    this.#context = context;
  }

  /** From the bytes of playbench.wasm, for a game that loads its own files. */
  static async fromBytes(bytes: BufferSource): Promise<Playbench> {
    const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: noSystem });
    return new Playbench(new Context(instance));
  }

  get version(): string {
    return this.#context.heap.word(this.#context.c.pb_version());
  }

  /** Runs built-in documents, and throws unless they give their pinned hashes. */
  selfTest(): void {
    this.#context.check(this.#context.c.pb_self_test(this.#context.pointer));
  }

  /** The axes, unit and winding of every splat call from now on. */
  useSpace(space: Space): void {
    this.#context.check(this.#context.c.pb_use_space(this.#context.pointer, indexIn(spaces, space)));
  }

  load(document: string | object): AnyRun {
    return this.#start("pb_load", typeof document === "string" ? document : JSON.stringify(document));
  }

  loadTrack(document: string | object): Track {
    return ofKind("track", this.load(document));
  }

  loadSplat(document: string | object): Splat {
    return ofKind("splat", this.load(document));
  }

  loadCqb(document: string | object): Cqb {
    return ofKind("cqb", this.load(document));
  }

  /** Replays what `Run.save` gave, and checks that it ends on the saved hash. */
  restore(saved: string): AnyRun {
    return this.#start("pb_restore", saved);
  }

  #start(name: `pb_${string}`, text: string): AnyRun {
    const context = this.#context;
    const handle = context.withText(text, (at, size) =>
      context.result(unsigned, context.c[name](context.pointer, at, size, context.output)),
    );
    const { kind } = context.result(info, context.c.pb_get_info(context.pointer, handle, context.output));
    return new runClasses[kind](context, handle);
  }
}

function ofKind<Kind extends AnyRun["kind"]>(kind: Kind, run: AnyRun): Extract<AnyRun, { kind: Kind }> {
  if (run.kind !== kind) {
    run.release();
    throw new PlaybenchError("wrongKind", `expected a ${kind} document, not a ${run.kind} document`);
  }
  return run as Extract<AnyRun, { kind: Kind }>;
}
