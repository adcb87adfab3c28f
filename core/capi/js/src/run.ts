/// <reference lib="esnext.disposable" preserve="true" />
import type { Context } from "./context.js";
import { hash, unsigned } from "./layout.js";
import { info, type Info } from "./structs.js";

/** A document in play. Declare it with `using`, or call `release`: the garbage collector does not see its memory. */
export abstract class Run {
  /** @internal */
  protected readonly context: Context;
  /** @internal */
  protected readonly handle: number;

  /** @internal */
  constructor(context: Context, handle: number) {
    this.context = context;
    this.handle = handle;
  }

  release(): void {
    const { context, handle } = this;
    context.check(context.c.pb_release(context.pointer, handle));
  }

  [Symbol.dispose](): void {
    this.release();
  }

  /** Changes the document at a dotted path, such as "seed", and starts the run again. */
  set(path: string, value: unknown): void {
    const { context, handle } = this;
    context.withText(path, (pathAt) =>
      context.withText(JSON.stringify(value), (jsonAt) =>
        context.check(context.c.pb_set(context.pointer, handle, pathAt, jsonAt)),
      ),
    );
  }

  /** Plays up to a time in seconds. An earlier time does nothing. */
  advance(time: number): void {
    const { context, handle } = this;
    context.check(context.c.pb_advance(context.pointer, handle, time));
  }

  /** Plays to the end of the document. The hash is then the one that `playbench-cli run` prints. */
  finish(): void {
    const { context, handle } = this;
    context.check(context.c.pb_finish(context.pointer, handle));
  }

  info(): Info {
    const { context, handle } = this;
    return context.result(info, context.c.pb_get_info(context.pointer, handle, context.output));
  }

  /** Sixteen hex digits that cover everything played so far. */
  hash(): string {
    const { context, handle } = this;
    return context.result(hash, context.c.pb_hash(context.pointer, handle, context.output));
  }

  /** A cheap copy that goes on by itself, for rollback. */
  copy(): this {
    const { context, handle } = this;
    const copy = context.result(unsigned, context.c.pb_copy(context.pointer, handle, context.output));
    return new (this.constructor as new (context: Context, handle: number) => this)(context, copy);
  }

  /** Text for `Playbench.restore`, on this or any other platform. */
  save(): string {
    return this.#text("pb_save");
  }

  /** The document's text, with the bombs, orders or observations that the game added. The workbench opens it. */
  document(): string {
    return this.#text("pb_document");
  }

  metrics(): Record<string, unknown> {
    return JSON.parse(this.#text("pb_metrics"));
  }

  #text(name: `pb_${string}`): string {
    const { context, handle } = this;
    const text = context.lent(context.c[name](context.pointer, handle, context.output, context.output + unsigned.size));
    return context.heap.text(text.at, text.count);
  }
}
