import { count, make } from "./dom.js";

/**
 * @import {Game} from "./game.js"
 * @import {Lesson} from "./server.js"
 * @import {Marks} from "./table-view.js"
 */

const SIDE = 1000;
const MARGIN = 70;
/** A few wrong cells among many would be too small to find, so up to so many get a frame too. */
const MOST_FRAMED = 60;

/** Draws a game that is too large for a table as a heat map, a pixel a cell. */
export class HeatView {
  /**
   * @param {HTMLElement} surface
   * @param {Game} game
   */
  constructor(surface, game) {
    this.game = game;
    const longest = Math.max(game.rows, game.columns);
    // A thin grid is stretched, or it would be a line.
    this.width = Math.max(SIDE / 8, (SIDE * game.columns) / longest);
    this.height = Math.max(SIDE / 8, (SIDE * game.rows) / longest);
    this.canvas = make("canvas", {
      class: "heat",
      role: "img",
      width: `${SIDE + MARGIN}`,
      height: `${Math.ceil(this.height) + MARGIN}`,
    });
    this.legend = make("p", { class: "legend" });
    const probe = make("p", { class: "legend" }, "Point at a cell, or tap it, to see its stones.");
    // Browsers limit a canvas's side, so a longer grid shares pixels between cells.
    this.pixels = make("canvas", { width: `${Math.min(game.columns, 4096)}`, height: `${Math.min(game.rows, 4096)}` });
    /** @param {PointerEvent} event */
    const tell = ({ offsetX, offsetY }) => {
      const scale = this.canvas.width / this.canvas.clientWidth;
      const row = Math.floor(((offsetY * scale - MARGIN) / this.height) * game.rows);
      const column = Math.floor(((offsetX * scale - MARGIN) / this.width) * game.columns);
      if (game.has(row, column))
        probe.textContent = `(${row},${column}): ${count(game.stones[row * game.columns + column], "stone")}`;
    };
    this.canvas.addEventListener("pointermove", tell);
    this.canvas.addEventListener("pointerdown", tell);
    this.probe = probe;
    surface.replaceChildren(this.canvas, this.legend, probe);
  }

  /** @param {Marks} marks */
  draw({ arrow, markUnsettled }) {
    this.legend.textContent = markUnsettled
      ? "The red cells do not hold exactly one stone."
      : "Dark cells are empty and grey ones hold one stone. The brighter the gold, the higher the pile.";
    const { stones, rows, columns } = this.game;
    const pen = this.#paint((index) => {
      if (markUnsettled && stones[index] !== 1) return [255, 59, 48];
      if (stones[index] <= 1) return stones[index] ? [132, 140, 140] : [24, 34, 48];
      const heat = Math.min(1, Math.log2(stones[index] - 1) / 4);
      return [240 + 15 * heat, 170 + 80 * heat, 60 + 150 * heat];
    });
    const unsettled = stones.reduce((sum, each) => sum + Number(each !== 1), 0);
    this.canvas.setAttribute(
      "aria-label",
      `Heat map of ${rows} x ${columns}, with ${count(unsettled, "cell")} still wrong`,
    );
    if (markUnsettled && unsettled <= MOST_FRAMED) {
      stones.forEach(
        (each, index) => each !== 1 && this.#frame(pen, Math.floor(index / columns), index % columns, true),
      );
    } else if (arrow && !markUnsettled && this.game.has(arrow.move[0], arrow.move[1])) {
      this.#frame(pen, arrow.move[0], arrow.move[1], arrow.kind !== "plain");
    }
    this.marked = Boolean(arrow || markUnsettled);
  }

  reveal() {
    if (this.marked) this.canvas.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} row
   * @param {number} column
   * @param {boolean} wrong
   */
  #frame(pen, row, column, wrong) {
    const x = MARGIN + ((column + 0.5) * this.width) / this.game.columns;
    const y = MARGIN + ((row + 0.5) * this.height) / this.game.rows;
    pen.lineWidth = 7;
    pen.strokeStyle = wrong ? "#ff3b30" : "#3ff0dc";
    pen.strokeRect(x - 24, y - 24, 48, 48);
  }

  glide() {}

  /** @param {Lesson} lesson */
  drawProof({ heights }) {
    const highest = heights.reduce((most, height) => Math.max(most, height), 1);
    this.#paint((index) => [
      20 + (200 * heights[index]) / highest,
      60 + (185 * heights[index]) / highest,
      70 + (160 * heights[index]) / highest,
    ]);
    this.legend.textContent = `Heights run from 0 (dark) to ${highest} (light). Stones flow from light to dark.`;
    this.canvas.setAttribute("aria-label", this.legend.textContent);
    this.probe.hidden = true;
  }

  /** @param {(index: number) => number[]} colour */
  #paint(colour) {
    const { rows, columns } = this.game;
    const { width, height } = this.pixels;
    const image = new ImageData(width, height);
    image.data.fill(255);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        image.data.set(
          colour(Math.floor((y * rows) / height) * columns + Math.floor((x * columns) / width)),
          4 * (y * width + x),
        );
      }
    }
    penOf(this.pixels).putImageData(image, 0, 0);
    const pen = penOf(this.canvas);
    pen.fillStyle = "#2b3236";
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.pixels, MARGIN, MARGIN, this.width, this.height);
    pen.font = "32px system-ui, sans-serif";
    pen.fillStyle = "#e9e6df";
    pen.textAlign = "left";
    pen.textBaseline = "top";
    ticks(columns, this.width).forEach((column) =>
      pen.fillText(`${column}`, MARGIN + (column * this.width) / columns, MARGIN - 40),
    );
    pen.textAlign = "right";
    ticks(rows, this.height).forEach((row) =>
      pen.fillText(`${row}`, MARGIN - 8, MARGIN + (row * this.height) / rows, MARGIN - 8),
    );
    return pen;
  }
}

/**
 * Round numbers to label an axis with.
 * @param {number} cells
 * @param {number} pixels
 */
function ticks(cells, pixels) {
  const least = (cells * 100) / pixels;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.ceil(cells / step) }, (_, i) => i * step);
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
