import { AnswerBox } from "./answer-box.js";
import { fileActions } from "./board-files.js";
import { all, button, copy, count, make, one, onFileDrop } from "./dom.js";
import { Draft } from "./draft.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { LessonPanel, viewOn } from "./lesson.js";
import { Player } from "./player.js";
import { decode, press } from "./server.js";
import { keep, recall } from "./storage.js";
import { TableView } from "./table-view.js";

/**
 * @import {Move} from "./game.js"
 * @import {Feedback, Hint, Result} from "./server.js"
 */

/** Brings a board's form to life: ties the draft, the game and the server's replies together. */
export class Board {
  /** @param {HTMLElement} root */
  constructor(root) {
    const { grid = "", key = "", mode, expect } = root.dataset;
    this.root = root;
    this.key = key;
    this.practice = mode === "PRACTICE" || mode === "WORKBENCH";
    /** @type {number[][]} */
    this.grid = JSON.parse(grid);
    this.game = new Game(this.grid);
    this.form = one(root, "form", HTMLFormElement);
    this.box = new AnswerBox(root);
    this.result = one(root, ".result", HTMLElement);
    this.said = one(root, ".said", HTMLElement);

    const surface = one(root, ".surface", HTMLElement);
    this.lessons = new LessonPanel(one(root, ".lesson", HTMLElement), surface, this.grid);
    this.view = viewOn(surface, this.game);
    const parts = {
      controls: one(root, ".player", HTMLElement),
      list: one(root, ".moves ol", HTMLOListElement),
      said: this.said,
    };
    this.player = new Player(this.game, this.view, parts, () => this.#drawTools());
    this.draft = new Draft(this.box, mode === "REPLAY" ? "" : key, expect === "COUNT", {
      changed: () => this.#changed(),
      failed: (error) => this.#fail(error),
    });
    if (mode !== "REPLAY") {
      if (this.view instanceof TableView)
        this.hand = new Hand(
          this.view,
          (move) => this.#play(move),
          (text) => (this.said.textContent = text),
        );
      this.#takeFiles();
    }
    this.#wireButtons();
  }

  async start() {
    const sent = [...this.result.childNodes];
    /** @type {Result} */
    const { feedback } = JSON.parse(this.root.dataset.result ?? "{}");
    this.player.draw();
    await this.#attempt(() => this.draft.restore());
    this.#changed();
    this.result.replaceChildren(...sent);
    if (this.root.closest("[data-failure]")) {
      // The page stays on the words above the board. Unless a move is marked, the grid itself is the thing to see.
      if (feedback) this.#mark(feedback);
      this.player.startAt(this.player.flaw?.index ?? 0);
    } else if (feedback) this.#point(feedback);
    this.#drawNotices();
    this.root.dataset.ready = "true";
  }

  #wireButtons() {
    /** @type {Record<string, (trigger: HTMLElement) => void>} */
    const actions = {
      undo: () => this.#attempt(() => this.draft.sync().then(() => this.draft.undo())),
      redo: () => this.draft.inStep && this.draft.redo(),
      reset: () => this.#attempt(() => this.draft.sync().then(() => this.draft.setMoves([]))),
      remove: () => this.#remove(this.player.current, this.player.current + 1),
      cut: () => this.#remove(this.player.current + 1, this.game.length),
      "own-draft": () => location.assign(location.pathname),
      adopt: () => {
        this.draft.adopt();
        this.#drawNotices();
      },
      ...fileActions(this.grid, () => this.box.text),
      share: (trigger) => {
        const moves = Array.from({ length: this.game.at }, (_, index) => this.game.move(index)).join(";");
        copy(`${this.form.action}#moves=${moves}`, trigger);
      },
    };
    all(this.root, "[data-act]", HTMLElement).forEach((trigger) =>
      trigger.addEventListener("click", () => actions[trigger.dataset.act ?? ""](trigger)),
    );
    all(this.root, ".tools, .exports", HTMLElement).forEach((part) => (part.hidden = false));
    this.form.addEventListener("submit", (event) => {
      // A graded submission leaves the page as any form does.
      if (!(event.submitter instanceof HTMLButtonElement) || event.submitter.name !== "do") return;
      event.preventDefault();
      this.#press(event.submitter.value);
    });
    one(this.root, ".stage", HTMLElement).addEventListener("keydown", (event) => {
      if (!this.hand || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      event.preventDefault();
      actions[event.shiftKey || event.key === "y" ? "redo" : "undo"](this.root);
    });
  }

  #takeFiles() {
    /** @param {File} file */
    const take = (file) => this.#attempt(async () => this.draft.load(await decode(file)));
    const chooser = one(this.root, "[type=file]", HTMLInputElement);
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) take(chooser.files[0]);
      chooser.value = "";
    });
    onFileDrop(this.root, (files) => take(files[0]));
  }

  /** Playing rewrites the text, and must not wipe out what has not been understood. */
  #mayRewrite() {
    const { draft } = this;
    if (draft.inStep && !draft.now.unreadable && !draft.now.cut) return true;
    this.said.textContent = draft.inStep
      ? "Fix or clear the text first: not all of it can be read."
      : "The text is still being read. Try again.";
    this.#attempt(() => draft.sync());
    return false;
  }

  /**
   * A move that is played in the middle is put in there, and the later ones stay.
   * @param {Move} move
   */
  #play(move) {
    if (!this.#mayRewrite()) return false;
    const { draft, game } = this;
    const { at } = game;
    const later = game.length - at;
    draft.setMoves(game.moves.slice(0, 4 * at).concat(move, game.moves.slice(4 * at)));
    if (later) {
      this.player.seek(at + 1);
      this.said.textContent = `Put in as move ${at + 1}, before the other ${count(later, "move")}.`;
    }
    this.view.glide(move);
    if (this.practice && !later && game.solved && !draft.countOnly) this.#press("check");
    return true;
  }

  /**
   * The board then stands where the moves were, ready for others to be played there.
   * @param {number} from the first index to go
   * @param {number} to the first to stay
   */
  #remove(from, to) {
    if (from < 0 || from >= to || !this.#mayRewrite()) return;
    const { moves } = this.game;
    this.draft.setMoves(moves.slice(0, 4 * from).concat(moves.slice(4 * to)));
    this.player.seek(from);
    this.said.textContent = `Removed ${to - from > 1 ? `moves ${from + 1} to ${to}` : `move ${to}`}.`;
  }

  #drawNotices() {
    all(this.root, ".visiting", HTMLElement).forEach((notice) => (notice.hidden = !this.draft.visiting));
    all(this.root, ".solved-before", HTMLElement).forEach((notice) => (notice.hidden = !recall(`solved/${this.key}`)));
  }

  #changed() {
    const { moves, unreadable, cut } = this.draft.now;
    this.hand?.release();
    this.game.load(moves);
    this.#clearMarks();
    this.player.pause();
    this.player.draw();
    one(this.root, ".controls", HTMLElement).classList.remove("replaying");
    this.result.replaceChildren();
    const reading = unreadable
      ? `Line ${unreadable.line}: ${unreadable.message}`
      : cut
        ? "Only the first 500,000 moves are shown."
        : "";
    one(this.root, ".reading", HTMLElement).textContent = reading;
  }

  #clearMarks() {
    Object.assign(this.player, { flaw: undefined, suggestion: undefined, markUnsettled: false });
  }

  #drawTools() {
    const { game, draft } = this;
    const made = count(game.length, "move");
    one(this.root, ".counter", HTMLElement).textContent =
      game.at === game.length ? made : `${game.at.toLocaleString("en")} of ${made}`;
    const idle = {
      undo: !draft.past.length && !game.length,
      redo: !draft.future.length,
      reset: !draft.now.text && !game.length,
      remove: this.player.current < 0,
      cut: this.player.current + 1 >= game.length,
    };
    Object.entries(idle).forEach(([act, off]) =>
      this.root.querySelector(`[data-act=${act}]`)?.setAttribute("aria-disabled", String(off)),
    );
  }

  /** @param {string} which */
  async #press(which) {
    const busy = make("progress", { "aria-hidden": "true" });
    const trigger = one(this.form, `[name=do][value=${which}]`, HTMLElement);

    trigger.append(busy);
    trigger.setAttribute("aria-busy", "true");
    await this.#attempt(async () => {
      await this.draft.sync();
      const asked = this.box.text;
      const { feedback, hint, lesson, remark } = await press(this.form, which);
      if (lesson) return which === "proof" ? this.lessons.showProof(lesson) : this.lessons.showSolution(lesson);
      // The reply is about a text that has since changed.
      if (asked !== this.box.text) return;
      this.#clearMarks();
      if (feedback) this.#showVerdict(feedback);
      if (hint) this.#showHint(hint);
      if (remark) this.#tell("", "", remark);
    });
    busy.remove();
    trigger.removeAttribute("aria-busy");
  }

  /** @param {Feedback} feedback */
  #showVerdict(feedback) {
    const accepted = feedback.verdict === "ACCEPTED";
    const { next } = this.root.dataset;
    const title = feedback.verdict[0] + feedback.verdict.slice(1).toLowerCase().replace("_", " ");
    const onward = accepted && next ? [make("a", { class: "button", href: next }, "Next")] : [];
    this.#tell(accepted ? "good" : "bad", title, feedback.message, ...onward);
    this.#point(feedback);
  }

  /**
   * Takes the board, or the caret, to where the answer went wrong.
   * @param {Feedback} feedback
   */
  #point(feedback) {
    const { verdict, line, column } = feedback;
    if (verdict === "ACCEPTED" && this.practice) keep(`solved/${this.key}`, "yes");
    this.#mark(feedback);
    this.#offerRemoval();
    this.player.seek(this.player.flaw?.index ?? this.game.playable);
    if (line && column) {
      one(this.root, ".reading", HTMLElement).textContent = "";
      this.box.pointAt(line, column);
    }
  }

  /** @param {Feedback} feedback */
  #mark({ verdict, message, move, firstWastedMove }) {
    if (move) this.player.flaw = { index: move - 1, kind: "bad", reason: message.replace(/\. .*/, ".") };
    if (firstWastedMove) this.#flagWaste(firstWastedMove);
    this.player.markUnsettled = verdict === "UNFINISHED";
  }

  /** On a phone, the list of moves and its buttons are far below the verdict. */
  #offerRemoval() {
    const { flaw } = this.player;
    if (!flaw || this.root.dataset.mode === "REPLAY") return;
    const remove = () => {
      this.#remove(flaw.index, flaw.index + 1);
      one(this.form, "[value=check]", HTMLElement).focus({ preventScroll: true });
    };
    this.result.querySelector(".banner")?.append(button(`Remove move ${flaw.index + 1}`, remove, { class: "button" }));
    this.result.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} move from 1 */
  #flagWaste(move) {
    this.player.flaw = {
      index: move - 1,
      kind: "wasted",
      reason: `Move ${move} is wasted: after it, the shortest way is out of reach.`,
    };
  }

  /** @param {Hint} hint */
  #showHint({ message, next, keep: kept }) {
    if (kept === undefined) {
      this.player.suggestion = next && {
        move: [next.from.row, next.from.column, next.to.row, next.to.column],
        kind: "plain",
      };
      this.#tell("", "Hint", message);
    } else {
      if (kept < this.game.playable) this.#flagWaste(kept + 1);
      const goBack = () => {
        this.draft.setMoves(this.game.moves.slice(0, 4 * kept));
        one(this.form, "[value=hint]", HTMLElement).focus();
      };
      this.#tell("", "Hint", message, button(`Go back to move ${kept + 1}`, goBack, { class: "button" }));
    }
    this.player.seek(kept ?? this.game.playable);
  }

  /**
   * @param {string} tone
   * @param {string} title
   * @param {string} message
   * @param {...Node} more
   */
  #tell(tone, title, message, ...more) {
    this.result.replaceChildren(
      make("p", { class: `banner ${tone}` }, make("strong", {}, title), ` ${message}`, ...more),
    );
    this.result.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => Promise<unknown>} work */
  #attempt(work) {
    return work().catch((error) => this.#fail(error));
  }

  /** @param {Error} error */
  #fail(error) {
    this.#tell("warn", "That did not go through", error.message);
  }
}
