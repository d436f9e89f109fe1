import { button, make } from "./dom.js";
import { describe } from "./game.js";

/**
 * @import {Game} from "./game.js"
 * @import {HeatView} from "./heat-view.js"
 * @import {Arrow, TableView} from "./table-view.js"
 * @typedef {{index: number, kind: "bad" | "wasted", reason: string}} Flaw a move that the server found fault with
 */

/** Moves a second. */
const SPEEDS = [1, 2, 5, 20, 200, 5000];

/** The list shows only so many moves around the present one, since there may be half a million. */
const LISTED = 50;

/** Replays a game: play, pause, step, scrub and speed, beside the list of moves. */
export class Player {
  /** @type {Flaw | undefined} */
  flaw;
  /** @type {Arrow | undefined} shown in place of the last move, at the sequence's end */
  suggestion;
  markUnsettled = false;
  /** The index of the move that the list marks, or -1. */
  current = -1;
  #timer = 0;
  /** @type {{index: number, moves: number[]} | undefined} a move that was chosen in the list, which the board may not be able to reach */
  #picked;

  /**
   * @param {Game} game
   * @param {TableView | HeatView} view
   * @param {{controls: HTMLElement, list: HTMLOListElement, said: HTMLElement}} parts
   * @param {() => void} onDraw
   */
  constructor(game, view, parts, onDraw = () => {}) {
    this.game = game;
    this.view = view;
    this.parts = parts;
    this.onDraw = onDraw;
    this.toggle = button("Play", () => (this.#timer ? this.pause() : this.#play()), { class: "play" });
    this.scrubber = make("input", { type: "range", min: "0", "aria-label": "Moves played" });
    this.scrubber.addEventListener("input", () => this.seek(Number(this.scrubber.value)));
    this.speed = make(
      "select",
      { "aria-label": "Moves a second" },
      ...SPEEDS.map((speed) => make("option", { value: `${speed}` }, `${speed}/s`)),
    );
    this.speed.value = "2";
    this.speed.addEventListener("change", () => this.#timer && this.#play());
    parts.list.addEventListener("keydown", (event) => this.#walk(event));
    parts.controls.replaceChildren(
      button("‹", () => this.seek(game.at - 1), { "aria-label": "Step back" }),
      this.toggle,
      button("›", () => this.seek(game.at + 1), { "aria-label": "Step forward" }),
      this.scrubber,
      this.speed,
    );
  }

  /** @param {number} target */
  seek(target) {
    this.pause();
    this.#picked = undefined;
    this.#go(target);
  }

  /**
   * Goes there without scrolling the page.
   * @param {number} target
   */
  startAt(target) {
    this.game.seek(target);
    this.draw();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.toggle.textContent = "Play";
    this.parts.said.setAttribute("aria-live", "polite");
  }

  draw() {
    const { game, flaw, parts } = this;
    const atEnd = game.at === game.playable;
    const atFlaw = flaw?.index === game.at && game.at < game.length;
    const stuck = atEnd && game.playable < game.length;
    /** @type {Arrow | undefined} */
    let arrow = game.at > 0 && !game.solved ? { move: game.move(game.at - 1), kind: "plain" } : undefined;
    let said =
      game.at > 0
        ? `Move ${game.at}: ${describe(game.move(game.at - 1))}${game.solved ? ". Every cell holds one stone." : ""}`
        : "";
    if (atFlaw || stuck) {
      arrow = { move: game.move(game.at), kind: atFlaw ? flaw.kind : "bad" };
      said = atFlaw ? flaw.reason : `Move ${game.at + 1}, ${describe(arrow.move)}, cannot be played.`;
    }
    this.view.draw({ arrow: (atEnd && this.suggestion) || arrow, markUnsettled: atEnd && this.markUnsettled });
    parts.said.textContent = said;
    parts.said.classList.toggle("bad", atFlaw || stuck);
    parts.controls.hidden = game.length === 0;
    this.scrubber.max = `${game.playable}`;
    this.scrubber.value = `${game.at}`;
    this.current = this.#picked?.moves === game.moves ? this.#picked.index : atFlaw || stuck ? game.at : game.at - 1;
    this.#list(this.current);
    this.onDraw();
  }

  /** @param {number} target */
  #go(target) {
    const before = this.game.at;
    this.game.seek(target);
    this.draw();
    this.parts.controls.parentElement?.classList.add("replaying");
    this.view.reveal();
    if (this.game.at === before + 1) this.view.glide(this.game.move(before));
  }

  /**
   * A faulty move is shown before it is made, and any other after.
   * @param {number} index
   */
  #pick(index) {
    this.pause();
    this.#picked = { index, moves: this.game.moves };
    this.#go(this.flaw?.index === index ? index : index + 1);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const last = this.game.length - 1;
    /** @type {Record<string, number>} */
    const targets = { ArrowUp: this.current - 1, ArrowDown: this.current + 1, Home: 0, End: last };
    if (!(event.key in targets)) return;
    event.preventDefault();
    this.#pick(Math.max(0, Math.min(last, targets[event.key])));
  }

  #play() {
    const { game } = this;
    const speed = Number(this.speed.value);
    this.seek(game.at === game.playable ? 0 : game.at);
    this.toggle.textContent = "Pause";
    // A screen reader could not keep up.
    this.parts.said.setAttribute("aria-live", speed > 1 ? "off" : "polite");
    const ticks = Math.min(speed, 20);
    this.#timer = setInterval(() => {
      const stop = this.flaw && this.flaw.index > game.at ? this.flaw.index : game.playable;
      this.#go(Math.min(stop, game.at + speed / ticks));
      if (game.at >= stop) this.pause();
    }, 1000 / ticks);
  }

  /** @param {number} current */
  #list(current) {
    const { game, flaw } = this;
    const { list } = this.parts;
    const hadFocus = list.contains(document.activeElement);
    const first = Math.max(0, Math.min(current - LISTED / 2, game.length - LISTED));
    const entries = Array.from({ length: Math.min(LISTED, game.length) }, (_, offset) => {
      const index = first + offset;
      const kind = flaw?.index === index ? flaw.kind : index === game.playable ? "bad" : "";
      const label = `${index + 1}. ${describe(game.move(index))}${{ bad: " · illegal", wasted: " · wasted", "": "" }[kind]}`;
      return button(label, () => this.#pick(index), {
        class: kind,
        tabindex: index === Math.max(0, current) ? "0" : "-1",
      });
    });
    list.replaceChildren(...entries.map((entry) => make("li", {}, entry)));
    if (list.parentElement) list.parentElement.hidden = game.length === 0;
    const shown = entries[current - first];
    shown?.setAttribute("aria-current", "step");
    list.scrollTop = shown ? shown.offsetTop - list.clientHeight / 2 : 0;
    if (hadFocus) shown?.focus({ preventScroll: true });
  }
}
