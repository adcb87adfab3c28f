import { fetchFile } from "./panel.js";

const leadInSeconds = 3;

/** The track's sound, and the game's clock: the time in the song that is being heard. */
export class Music {
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  /** The audio clock's time at second 0 of the song. */
  #origin = 0;

  /** @param {AudioContext} audio @param {AudioBuffer} sound @param {number} from */
  constructor(audio, sound, from) {
    this.audio = audio;
    this.sound = sound;
    this.from = from;
  }

  /** @param {string} path @param {number} from Where play starts, at second 0 or before it. */
  static async load(path, from) {
    const audio = new AudioContext();
    const file = await fetchFile(path);
    return new Music(audio, await audio.decodeAudioData(await file.arrayBuffer()), from);
  }

  get isPlaying() {
    return this.#source !== undefined;
  }

  /** The whole seconds until play starts, or 0. */
  get countIn() {
    return this.isPlaying ? Math.max(0, Math.ceil(this.#origin + this.from - this.audio.currentTime - 1e-6)) : 0;
  }

  /** Browsers allow this only in answer to a click or a key. */
  play() {
    this.#origin = this.audio.currentTime + leadInSeconds - this.from;
    const skipped = Math.max(0, this.from);
    this.#source = new AudioBufferSourceNode(this.audio, { buffer: this.sound });
    this.#source.connect(this.audio.destination);
    this.#source.start(this.#origin + skipped, skipped);
    this.audio.resume();
  }

  /** @param {number} time Where the next play starts. */
  stopAt(time) {
    this.#source?.stop();
    this.#source = undefined;
    this.from = time;
  }

  /** @param {number} milliseconds The time stamp of an event or a frame. */
  timeAt(milliseconds) {
    const { contextTime, performanceTime } = this.audio.getOutputTimestamp();
    if (!this.isPlaying || !contextTime || !performanceTime) {
      return this.from;
    }
    return Math.max(this.from, contextTime + (milliseconds - performanceTime) / 1000 - this.#origin);
  }
}
