import { button, count, make } from "./dom.js";
import { Game } from "./game.js";
import { HeatView } from "./heat-view.js";
import { Player } from "./player.js";
import { read } from "./server.js";
import { TableView } from "./table-view.js";

/** @import {Lesson} from "./server.js" */

/**
 * @param {HTMLElement} surface holds the server's table, if the grid is small enough for one
 * @param {Game} game
 */
export function viewOn(surface, game) {
  const table = surface.querySelector("table");
  return table ? new TableView(table, game) : new HeatView(surface, game);
}

/** The panel beside one's own board, with an optimal solution or with the proof. */
export class LessonPanel {
  /** @type {Player | undefined} */
  #player;

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} surface as the server sent it
   * @param {number[][]} grid
   */
  constructor(panel, surface, grid) {
    this.panel = panel;
    this.blank = surface.cloneNode(true);
    this.grid = grid;
  }

  /** @param {Lesson} lesson */
  async showSolution(lesson) {
    const { moves } = await read(lesson.moves);
    const parts = {
      controls: make("div", { class: "player" }),
      list: make("ol"),
      said: make("p", { class: "said", role: "status" }),
    };
    const rest = lesson.optimum > 0 && !lesson.moves ? [make("p", {}, "That is too many to replay here.")] : [];
    const title = `An optimal solution: ${count(lesson.optimum, "move")}`;
    const { game, view } = this.#open(
      title,
      ...rest,
      parts.said,
      parts.controls,
      make("div", { class: "moves" }, parts.list),
    );
    game.load(moves);
    this.#player = new Player(game, view, parts);
    this.#player.seek(0);
  }

  /** @param {Lesson} lesson */
  showProof(lesson) {
    const { view } = this.#open(
      `Why not fewer than ${count(lesson.optimum, "move")}?`,
      make("p", {}, lesson.explanation),
    );
    view.drawProof(lesson);
  }

  /**
   * @param {string} title
   * @param {...Node} content
   */
  #open(title, ...content) {
    this.#player?.pause();
    const opener = document.activeElement;
    const surface = /** @type {HTMLElement} */ (this.blank.cloneNode(true));
    const heading = make("h2", { tabindex: "-1" }, title);
    const close = button("Close", () => {
      this.#player?.pause();
      this.panel.hidden = true;
      if (opener instanceof HTMLElement) opener.focus();
    });
    this.panel.replaceChildren(surface, make("div", { class: "heading" }, heading, close), ...content);
    this.panel.hidden = false;
    const game = new Game(this.grid);
    const view = viewOn(surface, game);
    heading.focus();
    return { game, view };
  }
}
