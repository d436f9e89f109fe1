import { all, button, make, one } from "./dom.js";

/**
 * Shows a list of steps one at a time. Without this script, all are shown.
 * @param {HTMLElement} root
 */
export function startStepper(root) {
  const list = one(root, "ol", HTMLOListElement);
  const steps = all(list, "li", HTMLLIElement);
  const place = make("span");
  let at = 0;
  const back = button("Back", () => show(at - 1));
  const next = button("Next step", () => show(at + 1));

  /** @param {number} wanted */
  function show(wanted) {
    at = Math.max(0, Math.min(steps.length - 1, wanted));
    steps.forEach((step, index) => (step.hidden = index !== at));
    place.textContent = `Step ${at + 1} of ${steps.length}`;
    back.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === steps.length - 1));
  }

  list.before(make("div", { class: "heading" }, back, place, next));
  show(0);
  list.setAttribute("aria-live", "polite");
}
