// Adds a table of cells to a form's text box for a grid. The form sends only the text, and the server judges it.

import { all, count, make, one } from "./dom.js";

/** A larger grid is edited as text only. */
const MAX_SIDE = 20;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class GridEditor {
  /**
   * Also holds the cells that a smaller size has cut off, so that a slip in the size loses nothing.
   * @type {number[][]}
   */
  stones = [];

  rows = 0;
  columns = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.box = one(root, "textarea", HTMLTextAreaElement);
    this.rowsField = make("input", { inputmode: "numeric", autocomplete: "off" });
    this.columnsField = make("input", { inputmode: "numeric", autocomplete: "off" });
    this.table = make("tbody");
    this.status = make("p", { role: "status" });
    this.controls = make(
      "div",
      {},
      make(
        "div",
        { class: "pair" },
        make("label", {}, "Rows", this.rowsField),
        make("label", {}, "Columns", this.columnsField),
      ),
      make("div", { class: "scroll" }, make("table", { "aria-label": "Stones in each cell" }, this.table)),
    );
  }

  start() {
    this.root.prepend(this.controls, this.status);
    this.box.addEventListener("input", () => this.#readText());
    for (const field of [this.rowsField, this.columnsField]) {
      field.addEventListener("input", () => this.#resize());
      field.addEventListener("change", () => this.#showSize());
    }
    this.#readText();
  }

  #readText() {
    const grid = parse(this.box.value);
    const columns = grid?.[0]?.length ?? 0;
    const drawn = grid !== undefined && grid.length <= MAX_SIDE && columns <= MAX_SIDE;
    this.controls.hidden = !drawn;
    if (drawn) {
      this.stones = grid;
      this.rows = grid.length;
      this.columns = columns;
      this.#showSize();
      this.#draw();
    }
    this.#tell(grid);
  }

  #showSize() {
    this.rowsField.value = String(this.rows);
    this.columnsField.value = String(this.columns);
    this.#tell(this.#grid());
  }

  #resize() {
    const rows = Number(this.rowsField.value);
    const columns = Number(this.columnsField.value);
    if ([rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      this.rows = rows;
      this.columns = columns;
      this.#draw();
      this.#writeText();
    } else {
      this.#say(`The table has 1 to ${MAX_SIDE} rows and columns. Type a larger grid as text.`, "warn");
    }
  }

  /** A new cell holds one stone, so growing a grid keeps its stones and cells equal. */
  #grid() {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => this.stones[row]?.[column] ?? 1),
    );
  }

  #draw() {
    const rows = this.#grid().map((line, row) =>
      make("tr", {}, ...line.map((stones, column) => make("td", {}, this.#cell(row, column, stones)))),
    );
    this.table.replaceChildren(...rows);
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {number} stones
   */
  #cell(row, column, stones) {
    const cell = make("input", {
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: "3",
      placeholder: "0",
      value: String(stones),
      class: kindOf(stones),
      "aria-label": `Stones in cell (${row}, ${column})`,
    });
    cell.addEventListener("focus", () => cell.select());
    cell.addEventListener("input", () => {
      cell.value = cell.value.normalize("NFKC").replace(/\D/g, "");
      cell.className = kindOf(Number(cell.value));
      (this.stones[row] ??= [])[column] = Number(cell.value);
      this.#writeText();
    });
    cell.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const line = this.table.rows[row + step[0]];
      if (line) all(line, "input", HTMLInputElement)[column + step[1]]?.focus();
    });
    return cell;
  }

  #writeText() {
    const grid = this.#grid();
    this.box.value = [[this.rows, this.columns], ...grid].map((line) => `${line.join(" ")}\n`).join("");
    this.#tell(grid);
  }

  /** @param {number[][] | undefined} grid */
  #tell(grid) {
    if (!grid) {
      this.#say("The text is not yet rows of equal length. It is checked when you save.", "");
      return;
    }
    const cells = grid.flat();
    const stones = cells.reduce((sum, each) => sum + each, 0);
    const spare = stones - cells.length;
    const advice =
      spare === 0 ? "They match." : `${spare > 0 ? "Take away" : "Add"} ${count(Math.abs(spare), "stone")}.`;
    this.#say(`${count(stones, "stone")} on ${count(cells.length, "cell")}. ${advice}`, spare === 0 ? "good" : "bad");
  }

  /**
   * @param {string} text
   * @param {string} tone
   */
  #say(text, tone) {
    this.status.className = `banner ${tone}`;
    // A screen reader would read the same words out again.
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}

/** @param {number} stones */
function kindOf(stones) {
  return stones === 0 ? "vacant" : stones === 1 ? "settled" : "surplus";
}

/**
 * Reads the two plain forms: rows of numbers, which may follow a line with their size, and rows in brackets.
 * @param {string} text
 * @returns {number[][] | undefined} undefined for anything else, which the server may still be able to read
 */
function parse(text) {
  if (/[^\d\s,[\]]/.test(text)) return undefined;
  const bracketed = text.includes("[");
  const lines = text
    .split(bracketed ? "]" : "\n")
    .map((line) => (line.match(/\d+/g) ?? []).map(Number))
    .filter((line) => line.length > 0);
  const [first = [], ...rest] = lines;
  const isSize = !bracketed && first.length === 2 && first[0] === rest.length && first[1] === rest[0]?.length;
  const grid = isSize ? rest : lines;
  return grid.length > 0 && grid.every((line) => line.length === grid[0]?.length) ? grid : undefined;
}
