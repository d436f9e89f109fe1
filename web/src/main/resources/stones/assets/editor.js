import { CodeDrafts } from "./code-drafts.js";
import { all, button, make, one } from "./dom.js";

/** @import {Program} from "./sandbox.js" */

/** Ace, which shows this page's draft in the chosen language, and lists the other drafts. */
export class Editor {
  /** True while the text is set from a draft, which must not be stored again. */
  #isLoading = false;
  /** @type {Map<string, any>} Ace's sessions by language. They hold the text even if the browser cannot store it. */
  #sessions = new Map();
  /** @type {Set<string>} the languages whose text could not be stored */
  #unstored = new Set();
  #listed = "";

  /**
   * @param {HTMLElement} root
   * @param {() => void} test
   */
  constructor(root, test) {
    // A classic script has loaded Ace, which has no types here.
    const { ace } = /** @type {any} */ (window);
    ace.config.set("useStrictCSP", true);
    ace.config.set("basePath", new URL("ace", import.meta.url).href);
    this.root = root;
    this.choice = one(root, "select", HTMLSelectElement);
    this.others = one(root, ".drafts", HTMLDetailsElement);
    this.drafts = new CodeDrafts(document.body.dataset.account ?? "", root.dataset.place ?? "");
    this.ace = ace.edit(one(root, ".editor", HTMLElement), {
      // Ace's own theme has colours for a white page. With this one, all come from code.css.
      theme: { cssClass: "ace-site" },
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
    this.#choose(this.drafts.language);
    this.choice.addEventListener("change", () => {
      this.drafts.language = this.choice.value;
      this.#open();
    });
    // A tab in the background may be frozen, and miss the news of a change.
    for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, () => this.#followOtherTabs());
    addEventListener("beforeunload", (leaving) => this.#unstored.size && leaving.preventDefault());
    this.#open();
    this.others.open = this.drafts.hasNewSignedOutDraft(this.ace.getValue());
  }

  /** @param {string} language which is ignored if this page does not offer it */
  #choose(language) {
    if (this.#optionFor(language)) this.choice.value = language;
  }

  /** @param {string} language */
  #optionFor(language) {
    return all(this.choice, "option", HTMLOptionElement).find((option) => option.value === language);
  }

  #open() {
    const language = this.choice.value;
    if (!this.#sessions.has(language)) {
      const text = this.drafts.open(language) ?? this.choice.selectedOptions[0].dataset.starter;
      const session = /** @type {any} */ (window).ace.createEditSession(text);
      session.setOptions({ useWorker: false, mode: `ace/mode/${language}` });
      session.on("change", () => this.#isLoading || this.#store(language, session.getValue()));
      this.#sessions.set(language, session);
    }
    this.ace.setSession(this.#sessions.get(language));
    this.#listOthers();
  }

  /**
   * @param {string} language
   * @param {string} text
   */
  #store(language, text) {
    const overtaken = this.drafts.changedElsewhere(language) !== null;
    if (this.drafts.store(language, text)) this.#unstored.delete(language);
    else this.#unstored.add(language);
    one(this.root, ".unstored", HTMLElement).hidden = !this.#unstored.size;
    if (overtaken) {
      this.#listOthers();
      this.others.open = true;
    }
  }

  #followOtherTabs() {
    for (const [language, session] of this.#sessions) {
      if (this.#unstored.has(language) || this.drafts.changedElsewhere(language) === null) continue;
      this.#isLoading = true;
      session.doc.setValue(this.drafts.open(language));
      this.#isLoading = false;
    }
    this.#listOthers();
  }

  #listOthers() {
    const others = this.drafts.others().filter(({ text }) => text !== this.ace.getValue());
    // A list that is built again between the press and the release of a button would lose the click.
    const listed = JSON.stringify(others);
    if (this.#listed === listed) return;
    this.#listed = listed;
    this.others.hidden = !others.length;
    this.others.replaceChildren(
      make("summary", {}, `Other drafts in this browser (${others.length})`),
      ...others.map(({ title, language, text }) => {
        const option = this.#optionFor(language);
        const use = option ? [button("Use this draft", () => this.#use(language, text))] : [];
        return make(
          "div",
          {},
          make("p", { class: "heading" }, make("strong", {}, `${title}, in ${option?.text ?? language}`), ...use),
          make("pre", { translate: "no", class: "source", tabindex: "0" }, text),
        );
      }),
    );
  }

  /**
   * @param {string} language
   * @param {string} text
   */
  #use(language, text) {
    if (this.choice.disabled) return;
    this.#choose(language);
    this.choice.dispatchEvent(new Event("change"));
    if (this.ace.getValue() !== this.choice.selectedOptions[0].dataset.starter) {
      this.drafts.setAside(language, this.ace.getValue());
    }
    this.ace.setValue(text, -1);
    this.#listOthers();
    this.ace.focus();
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
