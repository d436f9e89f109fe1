import { keep, recall } from "./storage.js";

/** @import {Program} from "./sandbox.js" */

/** Ace, with a draft for each language. Drafts belong to an account, so on a shared computer nobody is given another's code. */
export class Editor {
  #key = `code/${document.body.dataset.account ?? ""}/`;

  /**
   * @param {HTMLElement} element
   * @param {HTMLSelectElement} choice of the language
   * @param {() => void} test
   */
  constructor(element, choice, test) {
    // A classic script has loaded Ace, which has no types here.
    const { ace } = /** @type {any} */ (window);
    ace.config.set("useStrictCSP", true);
    ace.config.set("basePath", new URL("ace", import.meta.url).href);
    this.choice = choice;
    this.ace = ace.edit(element, {
      minLines: 14,
      maxLines: 34,
      fontSize: "0.95rem",
      useWorker: false,
      showPrintMargin: false,
      showFoldWidgets: false,
      enableKeyboardAccessibility: true,
    });
    this.ace.textInput.getElement().setAttribute("aria-label", "Your code");
    this.ace.commands.addCommand({ name: "test", bindKey: { win: "Ctrl-Enter", mac: "Cmd-Enter" }, exec: test });
    const chosen = recall(`${this.#key}language`);
    if ([...choice.options].some((option) => option.value === chosen)) choice.value = chosen ?? "";

    const open = () => {
      const language = choice.value;
      const text = recall(this.#key + language) ?? choice.selectedOptions[0].dataset.starter;
      const session = ace.createEditSession(text);
      session.setOptions({ useWorker: false, mode: `ace/mode/${language}` });
      session.on("change", () => keep(this.#key + language, session.getValue()));
      this.ace.setSession(session);
    };
    choice.addEventListener("change", () => {
      keep(`${this.#key}language`, choice.value);
      open();
    });
    open();
  }

  /** Whether the chosen language runs in this browser, and not on a worker. */
  get runsHere() {
    return "here" in this.choice.selectedOptions[0].dataset;
  }

  /** @returns {Program} */
  get program() {
    const language = this.choice.value;
    const name = this.choice.selectedOptions[0].dataset.file ?? "";
    // Code that is copied from a web page often has no-break spaces.
    return { language, name, source: this.ace.getValue().replaceAll("\u00a0", " ") };
  }
}
