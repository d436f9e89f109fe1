/** @typedef {[number, number, number, number]} Move from row, from column, to row, to column */

/** A grid, a sequence, and a place in it. It plays moves so that they can be drawn; verdicts are the server's. */
export class Game {
  /** @param {number[][]} grid */
  constructor(grid) {
    this.rows = grid.length;
    this.columns = grid[0].length;
    this.start = Int32Array.from(grid.flat());
    this.stones = this.start.slice();
    /** @type {number[]} four numbers a move */
    this.moves = [];
    /** How many of the moves can be played. */
    this.playable = 0;
    /** How many are played in `stones`. */
    this.at = 0;
  }

  get length() {
    return this.moves.length / 4;
  }

  /**
   * @param {number} index from 0
   * @returns {Move}
   */
  move(index) {
    const { moves } = this;
    return [moves[4 * index], moves[4 * index + 1], moves[4 * index + 2], moves[4 * index + 3]];
  }

  /**
   * Plays a new sequence as far as it goes.
   * @param {number[]} moves
   */
  load(moves) {
    this.moves = moves;
    this.stones.set(this.start);
    for (this.at = 0; this.at < this.length && this.allows(this.move(this.at)); this.at++) this.#carry(this.at, 1);
    this.playable = this.at;
  }

  /** @param {number} target the number of moves to have played */
  seek(target) {
    const goal = Math.max(0, Math.min(this.playable, target));
    while (this.at < goal) this.#carry(this.at++, 1);
    while (this.at > goal) this.#carry(--this.at, -1);
  }

  /** @param {Move} move */
  allows([row, column, toRow, toColumn]) {
    const adjacent = Math.abs(row - toRow) + Math.abs(column - toColumn) === 1;
    return (
      adjacent && this.has(row, column) && this.has(toRow, toColumn) && this.stones[row * this.columns + column] > 0
    );
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  has(row, column) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  get solved() {
    return this.stones.every((stones) => stones === 1);
  }

  /**
   * @param {number} index
   * @param {number} stones 1 to play the move, -1 to take it back
   */
  #carry(index, stones) {
    const { moves, columns } = this;
    this.stones[moves[4 * index] * columns + moves[4 * index + 1]] -= stones;
    this.stones[moves[4 * index + 2] * columns + moves[4 * index + 3]] += stones;
  }
}

/** @param {Move} move */
export function describe([row, column, toRow, toColumn]) {
  return `(${row},${column}) → (${toRow},${toColumn})`;
}

/**
 * @param {number[]} moves four numbers a move
 * @returns {string} an answer's text
 */
export function write(moves) {
  // Each cell is spelt once, since a long answer names it many times.
  /** @type {Record<number, Record<number, string>>} */
  const cells = {};
  /** @param {number} at */
  const cell = (at) => ((cells[moves[at]] ??= {})[moves[at + 1]] ??= `(${moves[at]},${moves[at + 1]})`);
  const pieces = [];
  for (let i = 0; i < moves.length; i += 4) pieces.push(cell(i), " -> ", cell(i + 2), "\n");
  return pieces.join("");
}
