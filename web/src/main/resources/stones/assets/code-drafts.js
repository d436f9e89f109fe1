import { keep, keysUnder, recall } from "./storage.js";

/** @typedef {{title: string, language: string, text: string}} OtherDraft */

const SIGNED_OUT = "code//";

/** A language, and then nothing for the public page, the short names of a course and an assignment, as in algo/hw, or the time at which a copy was set aside. */
const DRAFT_KEY = /^(?!language\b|offered$)(\w+)(?:@(.+)|#(\d+))?$/;

/**
 * The code that this browser keeps for one page, in each language. Drafts belong to an account, so on a shared computer
 * nobody is given another's. No text that this tab has not seen is ever replaced without a copy.
 */
export class CodeDrafts {
  #prefix;
  #suffix;
  /** @type {Map<string, string | null>} by language, what this tab last read or stored */
  #known = new Map();

  /**
   * @param {string} account empty if signed out
   * @param {string} place an assignment's path, or empty for the public page
   */
  constructor(account, place) {
    this.#prefix = `code/${account}/`;
    this.#suffix = place && `@${place}`;
  }

  get language() {
    return recall(this.#key("language")) ?? recall(`${this.#prefix}language`) ?? recall(`${SIGNED_OUT}language`) ?? "";
  }

  set language(language) {
    keep(this.#key("language"), language);
  }

  /**
   * An assignment without a draft starts with a copy of the public page's, and that with what was typed before signing in.
   * @param {string} language
   */
  open(language) {
    const own = recall(this.#key(language));
    this.#known.set(language, own);
    const text = own ?? recall((this.#suffix ? this.#prefix : SIGNED_OUT) + language);
    if (own === null && text !== null) this.store(language, text);
    return text;
  }

  /**
   * @param {string} language
   * @returns {string | null} what another tab has stored since this one last looked
   */
  changedElsewhere(language) {
    const stored = recall(this.#key(language));
    return stored === this.#known.get(language) ? null : stored;
  }

  /**
   * @param {string} language
   * @param {string} text
   * @returns {boolean} whether it was stored
   */
  store(language, text) {
    const newer = this.changedElsewhere(language);
    // An empty value would delete the draft, and the page would start from another one.
    const value = text || "\n";
    if ((newer !== null && !this.setAside(language, newer)) || !keep(this.#key(language), value)) return false;
    this.#known.set(language, value);
    return true;
  }

  /**
   * @param {string} language
   * @param {string} text
   * @returns {boolean} whether there is a copy
   */
  setAside(language, text) {
    const start = `${this.#prefix}${language}#`;
    const copies = keysUnder(start);
    if (!text.trim() || copies.some((key) => recall(key) === text)) return true;
    return keep(start + Math.max(Date.now(), ...copies.map((key) => Number(key.slice(start.length)) + 1)), text);
  }

  /** @returns {OtherDraft[]} those of this account's other pages, its copies, and what was typed while signed out */
  others() {
    return [...new Set([SIGNED_OUT, this.#prefix])].flatMap((prefix) =>
      keysUnder(prefix)
        .sort()
        .flatMap((key) => {
          const [, language, place, time] = DRAFT_KEY.exec(key.slice(prefix.length)) ?? [];
          const text = recall(key) ?? "";
          if (!language || key === this.#key(language) || !text.trim()) return [];
          const page = prefix === this.#prefix ? "The public Code page" : "Typed while signed out";
          const title = time
            ? `Replaced on ${new Date(Number(time)).toLocaleString("en-GB")}`
            : (place?.replace(/^(.+)\/(.+)/, "Assignment $2 of $1") ?? page);
          return [{ title, language, text }];
        }),
    );
  }

  /**
   * True only once for each text that was typed while signed out.
   * @param {string} shown the text in the editor
   */
  hasNewSignedOutDraft(shown) {
    if (this.#prefix === SIGNED_OUT) return false;
    const texts = keysUnder(SIGNED_OUT)
      .filter((key) => DRAFT_KEY.test(key.slice(SIGNED_OUT.length)))
      .map(recall);
    /** @type {(string | null)[]} */
    const offered = JSON.parse(recall(`${this.#prefix}offered`) ?? "[]");
    if (texts.length) keep(`${this.#prefix}offered`, JSON.stringify(texts));
    return texts.some((text) => text !== shown && !offered.includes(text));
  }

  /** @param {string} name */
  #key(name) {
    return this.#prefix + name + this.#suffix;
  }
}
