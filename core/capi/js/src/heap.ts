const decoder = new TextDecoder();

/** The module's memory. It moves when it grows, so `refresh` follows every call into the module. */
export class Heap {
  view: DataView;
  bytes: Uint8Array;
  readonly #memory: WebAssembly.Memory;
  readonly #words = new Map<number, string>();

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.view = new DataView(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }

  refresh(): void {
    if (this.bytes.length === 0) {
      this.view = new DataView(this.#memory.buffer);
      this.bytes = new Uint8Array(this.#memory.buffer);
    }
  }

  text(at: number, size: number = this.bytes.indexOf(0, at) - at): string {
    return decoder.decode(this.bytes.subarray(at, at + size));
  }

  /** For text that lasts for ever, which is decoded only once. */
  word(at: number): string {
    let word = this.#words.get(at);
    if (word === undefined) {
      word = this.text(at);
      this.#words.set(at, word);
    }
    return word;
  }
}
