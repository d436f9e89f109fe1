/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children strings stay text
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function all(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function one(root, selector, type) {
  const [element] = all(root, selector, type);
  if (!element) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * The clipboard needs HTTPS or localhost, so elsewhere the text is offered for copying by hand.
 * @param {string} text
 * @param {HTMLElement} trigger
 */
export async function copy(text, trigger) {
  try {
    await navigator.clipboard.writeText(text);
    const label = (trigger.dataset.label ??= trigger.textContent ?? "");
    trigger.textContent = "Copied";
    setTimeout(() => (trigger.textContent = label), 1500);
  } catch {
    const box = make("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
    trigger.after(box);
    box.select();
    box.addEventListener("blur", () => box.remove());
  }
}

/**
 * @param {HTMLElement} target
 * @param {(files: FileList) => void} take
 */
export function onFileDrop(target, take) {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}
