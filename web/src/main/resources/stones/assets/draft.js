import { write } from "./game.js";
import { read } from "./server.js";
import { keep, recall } from "./storage.js";

/**
 * @import {Spot} from "./server.js"
 * @typedef {{text: string, moves: number[], unreadable?: Spot, cut?: boolean}} Version
 */

const TYPING_PAUSE_MS = 250;
const MOST_UNDOS = 300;

/** One answer seen two ways, as text and as moves, with its history. The browser keeps it across reloads. */
export class Draft {
  /** @type {Version} */
  now = { text: "", moves: [] };
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  #timer = 0;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {string} key under which to keep it, or empty
   * @param {boolean} countOnly the box then holds a number, and the board is for working it out
   * @param {{changed: () => void, failed: (error: Error) => void}} listener
   */
  constructor(box, key, countOnly, listener) {
    this.box = box;
    this.key = key;
    this.countOnly = countOnly;
    this.listener = listener;
    box.addEventListener("input", () => {
      this.#save();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.sync().catch(listener.failed), TYPING_PAUSE_MS);
    });
  }

  /** Takes up what the server sent, or else what a link shares, or else what was kept. */
  async restore() {
    const shared = new URLSearchParams(location.hash.slice(1)).get("moves")?.replaceAll(";", "\n");
    this.box.value ||= recall(`draft/${this.key}`) ?? "";
    if (this.countOnly) this.now.moves = JSON.parse(recall(`scratch/${this.key}`) ?? "[]");
    await this.sync();
    this.past = [];
    if (shared !== undefined && this.key && !this.countOnly) {
      // Not saved until it is changed, so that the visitor's own draft outlives a look at the link.
      this.box.value = shared;
      await this.sync();
    }
  }

  /** Whether the moves are those of the text in the box. */
  get inStep() {
    return this.countOnly || this.box.value === this.now.text;
  }

  /** Has the server read the box. */
  async sync() {
    while (!this.inStep) {
      const text = this.box.value;
      const { moves, unreadable, cut } = await read(text);
      if (text === this.box.value && !this.inStep) this.#enter({ text, moves, unreadable, cut });
    }
  }

  /** @param {string} text */
  async type(text) {
    this.box.value = text;
    this.#save();
    await this.sync();
  }

  /** @param {number[]} moves */
  setMoves(moves) {
    this.#enter({ text: write(moves), moves });
    this.#show();
  }

  undo() {
    // After a reload there is no history, but there may still be moves to take back.
    const moves = this.now.moves.slice(0, -4);
    const earlier = this.past.pop() ?? (this.now.moves.length ? { text: write(moves), moves } : undefined);
    if (earlier) this.#travel(earlier, this.future);
  }

  redo() {
    const later = this.future.pop();
    if (later) this.#travel(later, this.past);
  }

  /**
   * @param {Version} version
   * @param {Version[]} leftIn
   */
  #travel(version, leftIn) {
    leftIn.push(this.now);
    this.now = version;
    this.#show();
    this.listener.changed();
  }

  /** @param {Version} version */
  #enter(version) {
    this.past = [...this.past.slice(-MOST_UNDOS), this.now];
    this.future = [];
    this.now = version;
    this.listener.changed();
  }

  #show() {
    if (this.countOnly) {
      keep(`scratch/${this.key}`, JSON.stringify(this.now.moves));
    } else {
      this.box.value = this.now.text;
      this.box.scrollTop = this.box.scrollHeight;
      this.#save();
    }
  }

  #save() {
    if (location.hash.startsWith("#moves=")) history.replaceState(null, "", location.pathname + location.search);
    const kept = keep(`draft/${this.key}`, this.box.value);
    // A text too long for the browser's storage would be lost with the page, so leaving it asks first.
    window.onbeforeunload = kept ? null : (event) => event.preventDefault();
  }
}
