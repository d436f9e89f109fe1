import { one } from "./dom.js";

/** A browser takes seconds to lay out a much longer text in a box. The server's Board has the same limit. */
export const MOST_CHARACTERS_IN_BOX = 100_000;

/** The form's answer. It stands in the text box, unless it is too long for that, and is then sent as a file. */
export class AnswerBox {
  #long = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.box = one(root, ".answer > label > textarea", HTMLTextAreaElement);
    this.notice = one(root, ".long", HTMLElement);
    const sentByServer = one(this.notice, "input", HTMLInputElement);
    if (sentByServer.name) this.text = sentByServer.value;
    sentByServer.remove();
    this.box.form?.addEventListener("formdata", ({ formData }) => {
      // The byte-order mark says that the file is UTF-8.
      if (this.#long) formData.set("file", new Blob(["\ufeff", this.#long]), "answer.txt");
    });
  }

  get text() {
    return this.#long || this.box.value;
  }

  set text(text) {
    const long = text.length > MOST_CHARACTERS_IN_BOX;
    this.#long = long ? text : "";
    this.box.value = long ? "" : text;
    this.box.name = "answer";
    this.notice.hidden = !long;
    if (this.box.parentElement) this.box.parentElement.hidden = long;
    this.box.scrollTop = this.box.scrollHeight;
  }

  /** @param {() => void} listener is called when the user types or pastes */
  onInput(listener) {
    this.box.addEventListener("input", listener);
    this.box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const { value, selectionStart, selectionEnd, readOnly } = this.box;
      if (readOnly || pasted.length <= MOST_CHARACTERS_IN_BOX) return;
      event.preventDefault();
      this.text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
      listener();
    });
  }

  /**
   * Both count from 1.
   * @param {number} line
   * @param {number} column
   */
  pointAt(line, column) {
    const lines = this.box.value.split("\n");
    const caret = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
    this.box.focus();
    this.box.setSelectionRange(caret, caret + 1);
    this.box.scrollTop = ((line - 1) / lines.length) * this.box.scrollHeight - this.box.clientHeight / 2;
  }
}
