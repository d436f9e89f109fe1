import { all, count, make, one } from "./dom.js";

/**
 * @import {Game, Move} from "./game.js"
 * @import {Lesson} from "./server.js"
 * @typedef {{move: Move, kind: "plain" | "bad" | "wasted"}} Arrow
 * @typedef {{arrow?: Arrow, markUnsettled?: boolean}} Marks
 */

const MOST_STONES_DRAWN = 5;

/** Draws a game in the table that the server sent. */
export class TableView {
  /**
   * @param {HTMLTableElement} table
   * @param {Game} game
   */
  constructor(table, game) {
    this.table = table;
    this.game = game;
    this.cells = all(table, "td", HTMLTableCellElement);
    this.drawn = new Int32Array(this.cells.length).fill(-1);
  }

  /** @param {Marks} marks */
  draw({ arrow, markUnsettled }) {
    all(this.table, ".arrow", HTMLElement).forEach((old) => old.remove());
    this.game.stones.forEach((stones, index) => {
      if (this.drawn[index] !== stones) this.#fill(index, stones);
      this.cells[index].classList.toggle("marked", Boolean(markUnsettled) && stones !== 1);
    });
    // A move from outside the grid has no cell of its own, and must not put the blame on the nearest.
    if (arrow && this.game.has(arrow.move[0], arrow.move[1])) this.#arrow(arrow.move, arrow.kind);
  }

  /** Scrolls to the marked cell, or else to the last move. */
  reveal() {
    const cell = this.table.querySelector("td.marked") ?? this.table.querySelector(".arrow")?.parentElement;
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Move} move the move that was just drawn as made */
  glide([row, column, toRow, toColumn]) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const cell = this.cells[toRow * this.game.columns + toColumn];
    const from = `${(column - toColumn) * cell.offsetWidth}px ${(row - toRow) * cell.offsetHeight}px`;
    cell.querySelector("i:last-of-type")?.animate({ translate: [from, "0 0"] }, { duration: 170, easing: "ease-out" });
    cell.animate({ zIndex: [1, 1] }, 170);
  }

  /** @param {Lesson} lesson */
  drawProof({ heights, right, down }) {
    const highest = Math.max(1, ...heights);
    this.table.classList.add("heights");
    this.table.setAttribute("aria-label", "The height of each cell");
    this.cells.forEach((cell, index) => {
      cell.className = "";
      cell.removeAttribute("aria-label");
      cell.style.setProperty("--height", String(heights[index] / highest));
      cell.replaceChildren(make("span", { class: "pit" }, make("b", {}, String(heights[index]))));
    });
    heights.forEach((_, index) => {
      const [row, column] = this.place(index);
      this.#flow(right[index], [row, column, row, column + 1]);
      this.#flow(down[index], [row, column, row + 1, column]);
    });
  }

  /** @param {number} index */
  place(index) {
    return [Math.floor(index / this.game.columns), index % this.game.columns];
  }

  /**
   * @param {number} stones negative against the move's direction
   * @param {Move} move
   */
  #flow(stones, [a, b, c, d]) {
    if (stones === 0) return;
    const arrow = this.#arrow(stones > 0 ? [a, b, c, d] : [c, d, a, b], "flow");
    if (Math.abs(stones) > 1) arrow.append(make("b", {}, `×${Math.abs(stones)}`));
  }

  /**
   * @param {number} index
   * @param {number} stones
   */
  #fill(index, stones) {
    const cell = this.cells[index];
    cell.classList.toggle("vacant", stones === 0);
    cell.classList.toggle("settled", stones === 1);
    cell.classList.toggle("surplus", stones > 1);
    cell.setAttribute("aria-label", `(${this.place(index)}): ${stones ? count(stones, "stone") : "empty"}`);
    const pebbles = Array.from({ length: Math.min(stones, MOST_STONES_DRAWN) }, () => make("i"));
    one(cell, ".pit", HTMLElement).replaceChildren(...pebbles, make("b", {}, String(stones)));
    this.drawn[index] = stones;
  }

  /**
   * A target that is off the grid is drawn at its edge.
   * @param {Move} move
   * @param {string} kind
   */
  #arrow([row, column, toRow, toColumn], kind) {
    const { rows, columns } = this.game;

    const down = clamp(toRow, -0.75, rows - 0.25) - row;
    const across = clamp(toColumn, -0.75, columns - 0.25) - column;
    const arrow = make("span", { class: `arrow ${kind}`, "aria-hidden": "true" });
    arrow.style.setProperty("--length", String(Math.hypot(down, across)));
    arrow.style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
    const cell = this.cells[row * columns + column];
    if (kind === "bad") cell.classList.add("marked");
    if (down || across) cell.append(arrow);
    return arrow;
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
