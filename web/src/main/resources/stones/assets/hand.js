import { make } from "./dom.js";
import { clamp } from "./table-view.js";

/**
 * @import {Move} from "./game.js"
 * @import {TableView} from "./table-view.js"
 */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Turns clicks, drags, touches and keys on a table into moves. It follows the ARIA grid pattern. */
export class Hand {
  /** The cell whose stone is picked up, or -1. */
  #held = -1;
  #focused = 0;

  /**
   * @param {TableView} view
   * @param {(move: Move) => boolean} play says whether the move was made
   * @param {(text: string) => void} say
   */
  constructor(view, play, say) {
    this.view = view;
    this.play = play;
    this.say = say;
    view.table.setAttribute("role", "grid");
    view.cells.forEach((cell, index) => {
      cell.tabIndex = index === 0 ? 0 : -1;
      cell.addEventListener("click", () => this.#choose(index));
      cell.addEventListener("pointerdown", (event) => this.#drag(index, event));
      cell.addEventListener("keydown", (event) => this.#key(event));
      cell.addEventListener("focus", () => this.#focus(index));
    });
  }

  release() {
    this.#hold(-1);
  }

  /** @param {number} index */
  #choose(index) {
    const held = this.#held;
    const cell = `(${this.view.place(index)})`;
    this.#focus(index);
    this.release();
    if (held === index) {
      this.say(`Put the stone down on ${cell}.`);
    } else if (held >= 0 && this.view.game.allows(this.#move(held, index))) {
      this.play(this.#move(held, index));
    } else if (this.view.game.stones[index] > 0) {
      this.#hold(index);
      this.say(`Holding a stone from ${cell}. Choose a neighbouring cell.`);
    } else {
      this.say(held < 0 ? `${cell} is empty. Pick a stone first.` : "A stone moves one step: up, down, left or right.");
    }
  }

  /**
   * @param {number} index
   * @param {PointerEvent} start
   */
  #drag(index, start) {
    // A finger drags only the stone that it has picked, so that a swipe from any other scrolls the page.
    if (start.pointerType === "touch" && index !== this.#held) return;
    if (start.button !== 0 || this.view.game.stones[index] === 0) return;
    const stone = make("i", { class: "carried" });
    const size = this.view.cells[index].offsetWidth;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const stop = () => {
      listening.abort();
      stone.remove();
    };
    addEventListener(
      "pointermove",
      ({ clientX, clientY }) => {
        if (!stone.isConnected && Math.hypot(clientX - start.clientX, clientY - start.clientY) < size / 3) return;
        Object.assign(stone.style, {
          left: `${clientX}px`,
          top: `${clientY}px`,
          width: `${size / 2}px`,
          height: `${size / 2.25}px`,
        });
        document.body.append(stone);
      },
      options,
    );
    addEventListener("pointercancel", stop, options);
    addEventListener(
      "pointerup",
      ({ clientX, clientY }) => {
        const dragged = stone.isConnected;
        stop();
        const target = this.view.cells.findIndex((cell) => cell.contains(document.elementFromPoint(clientX, clientY)));
        if (!dragged || target < 0 || target === index) return;
        this.release();
        if (this.view.game.allows(this.#move(index, target))) this.play(this.#move(index, target));
        else this.say("A stone moves one step: up, down, left or right.");
      },
      options,
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { rows, columns } = this.view.game;
    const [row, column] = this.view.place(this.#focused);
    const step = STEPS[event.key];
    if (step && !event.altKey) {
      const target = clamp(row + step[0], 0, rows - 1) * columns + clamp(column + step[1], 0, columns - 1);
      if (this.#held < 0) {
        this.#focus(target);
      } else if (target !== this.#held && this.play(this.#move(this.#held, target))) {
        this.#focus(target);
        this.#hold(this.view.game.solved ? -1 : target);
      }
    } else if (event.key === "Enter" || event.key === " ") {
      this.#choose(this.#focused);
    } else if (event.key === "Home" || event.key === "End") {
      this.release();
      const [first, last] = event.ctrlKey ? [0, rows * columns - 1] : [row * columns, (row + 1) * columns - 1];
      this.#focus(event.key === "Home" ? first : last);
    } else if (event.key === "Escape") {
      if (this.#held >= 0) this.#choose(this.#held);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} index */
  #focus(index) {
    this.view.cells[this.#focused].tabIndex = -1;
    this.#focused = index;
    this.view.cells[index].tabIndex = 0;
    this.view.cells[index].focus();
  }

  /** @param {number} held */
  #hold(held) {
    if (held === this.#held) return;
    this.#held = held;
    this.view.cells.forEach((cell, index) => {
      cell.classList.toggle("held", index === held);
      cell.classList.toggle("reachable", held >= 0 && this.view.game.allows(this.#move(held, index)));
      cell.setAttribute("aria-selected", String(index === held));
    });
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Move}
   */
  #move(from, to) {
    const [[row, column], [toRow, toColumn]] = [this.view.place(from), this.view.place(to)];
    return [row, column, toRow, toColumn];
  }
}
