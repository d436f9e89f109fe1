import { MOST_CHARACTERS_IN_BOX } from "./answer-box.js";
import { write } from "./game.js";
import { read } from "./server.js";
import { keep, keepText, recall, recallText } from "./storage.js";

/**
 * @import {AnswerBox} from "./answer-box.js"
 * @import {Spot} from "./server.js"
 * @typedef {{text: string, moves: number[], unreadable?: Spot, cut?: boolean}} Version
 */

const TYPING_PAUSE_MS = 250;
const MOST_UNDOS = 300;
/** Each version of a long answer takes megabytes. */
const MOST_UNDOS_OF_A_LONG_ANSWER = 5;

/** One answer seen two ways, as text and as moves, with its history. The browser keeps it across reloads. */
export class Draft {
  /** @type {Version} */
  now = { text: "", moves: [] };
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** Whether this is a position from a link, which must not take the place of the visitor's own draft. */
  visiting = false;
  #timer = 0;
  /** @type {SubmitEvent | undefined} the last since the text changed */
  #submit;

  /**
   * @param {AnswerBox} box
   * @param {string} key under which to keep it, or empty
   * @param {boolean} countOnly the box then holds a number, and the board is for working it out
   * @param {{changed: () => void, failed: (error: Error) => void}} listener
   */
  constructor(box, key, countOnly, listener) {
    this.box = box;
    this.key = key;
    this.countOnly = countOnly;
    this.listener = listener;
    box.box.form?.addEventListener("submit", (event) => (this.#submit = event));
    box.onInput(() => {
      this.#save();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.sync().catch(listener.failed), TYPING_PAUSE_MS);
    });
  }

  /** Takes up what a link shares, or else what the server sent, or else what was kept. */
  async restore() {
    const shared = new URLSearchParams(location.hash.slice(1)).get("moves")?.replaceAll(";", "\n");
    const own = this.box.text || (await recallText(`draft/${this.key}`));
    const showsShared = shared !== undefined && this.key !== "" && !this.countOnly;
    this.visiting = showsShared && own !== "";
    if (showsShared || !this.box.text) this.box.text = showsShared ? shared : own;
    if (this.countOnly) this.now.moves = JSON.parse(recall(`scratch/${this.key}`) ?? "[]");
    await this.sync();
  }

  adopt() {
    this.visiting = false;
    this.#save();
  }

  /** Whether the moves are those of the text in the box. */
  get inStep() {
    return this.countOnly || this.box.text === this.now.text;
  }

  /** Has the server read the box. Typing starts a new history, in which Undo takes back the typed moves one by one. */
  async sync() {
    while (!this.inStep) {
      const { text } = this.box;
      const { moves, unreadable, cut } = await read(text);
      if (text === this.box.text && !this.inStep) this.#enter({ text, moves, unreadable, cut }, []);
    }
  }

  /**
   * The board shows the moves only once they are kept, so that they are there after a reload.
   * @param {string} text of a file, which one Undo takes back
   */
  async load(text) {
    const before = [...this.past, this.now];
    this.box.text = text;
    await this.#save();
    await this.sync();
    if (before.at(-1)?.text) this.past = before;
  }

  /** @param {number[]} moves */
  setMoves(moves) {
    const version = { text: write(moves), moves };
    const most = version.text.length > MOST_CHARACTERS_IN_BOX ? MOST_UNDOS_OF_A_LONG_ANSWER : MOST_UNDOS;
    this.#enter(version, [...this.past, this.now].slice(-most));
    this.#show();
  }

  undo() {
    // After a reload or typing there is no history, but there may still be moves to take back.
    const earlier = this.past.pop() ?? withoutLastMove(this.now);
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

  /**
   * @param {Version} version
   * @param {Version[]} past
   */
  #enter(version, past) {
    this.past = past;
    this.future = [];
    this.now = version;
    this.listener.changed();
  }

  #show() {
    if (this.countOnly) {
      keep(`scratch/${this.key}`, JSON.stringify(this.now.moves));
    } else {
      this.box.text = this.now.text;
      this.#save();
    }
  }

  /** @param {BeforeUnloadEvent} leaving */
  #warnUnlessSent(leaving) {
    if (!this.#submit || this.#submit.defaultPrevented) leaving.preventDefault();
  }

  async #save() {
    if (this.visiting) return;
    if (location.hash.startsWith("#moves=")) history.replaceState(null, "", location.pathname + location.search);
    this.#submit = undefined;
    const { text } = this.box;
    // Until the browser has kept a text, it would be lost with the page. So leaving asks first, unless it is being sent.
    window.onbeforeunload = (event) => this.#warnUnlessSent(event);
    const kept = await keepText(`draft/${this.key}`, text, text.length > MOST_CHARACTERS_IN_BOX);
    if ((kept || !text) && text === this.box.text) window.onbeforeunload = null;
  }
}

/**
 * @param {Version} version
 * @returns {Version | undefined}
 */
function withoutLastMove({ moves }) {
  const fewer = moves.slice(0, -4);
  return moves.length ? { text: write(fewer), moves: fewer } : undefined;
}
