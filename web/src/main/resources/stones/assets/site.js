// Every page works without this. It adds the board, and small comforts to the other pages.

import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { all, copy, make, one, onFileDrop } from "./dom.js";
import { GridEditor } from "./grid-editor.js";
import { keepLive } from "./live.js";
import { forgetWorkOnOldGrid } from "./mended-case.js";
import { startStepper } from "./stepper.js";
import { keep, keysUnder, recall } from "./storage.js";
import { showLocalTimes } from "./times.js";
import { followWaiting } from "./waiting.js";

function showProgress() {
  for (const label of all(document, "[data-progress]", HTMLElement)) {
    const total = Number(label.dataset.total);
    const solved = Math.min(total, keysUnder(`solved/${label.dataset.progress}`).length);
    if (solved) label.textContent = `${solved} of ${total.toLocaleString("en")} solved`;
  }
  const tiles = all(document, "[data-case]", HTMLAnchorElement);
  const open = tiles.filter((tile) => !recall(`solved/${tile.dataset.case}`));
  for (const tile of tiles.filter((each) => !open.includes(each) && !each.classList.contains("solved"))) {
    tile.classList.add("solved");
    tile.append(make("span", { class: "tag good" }, "✓ Solved"));
  }
  for (const link of all(document, "[data-unsolved]", HTMLAnchorElement)) {
    link.href = open[0]?.href ?? link.dataset.unsolved;
    if (open.length < tiles.length) link.textContent = open.length ? "Next unsolved case" : "More to solve";
  }
}

/** The text is kept for one account, and only until it signs out. */
function keepTypedText() {
  const { account } = document.body.dataset;
  const own = `typed/${account}`;
  keysUnder("typed/")
    .filter((key) => !key.startsWith(`${own}/`))
    .forEach((key) => keep(key, ""));
  for (const marker of all(document, "[data-forget]", HTMLElement)) {
    keysUnder(`${own}${marker.dataset.forget}#`).forEach((key) => keep(key, ""));
  }
  for (const box of all(document, "[data-keep]", HTMLTextAreaElement)) {
    const key = `${own}${location.pathname}#${box.name}`;
    box.value = recall(key) ?? box.value;
    box.addEventListener("input", () => keep(key, box.value));
  }
}

/** A page that shows a new secret came from a form. After this, reloading it or going back to it does not send that form. */
function forgetSentForm() {
  for (const marker of all(document, "[data-reload-as]", HTMLElement)) {
    history.replaceState(null, "", marker.dataset.reloadAs);
  }
}

function enhanceForms() {
  for (const form of all(document, "[data-busy]", HTMLFormElement)) {
    const busy = make("label", { role: "status" }, form.dataset.busy ?? "", make("progress"));
    form.addEventListener("submit", () => form.lastElementChild?.before(busy));
    addEventListener("pageshow", () => busy.remove());
  }
  for (const form of all(document, "[data-drop]", HTMLFormElement)) {
    onFileDrop(form, (files) => (one(form, "[type=file]", HTMLInputElement).files = files));
  }
  for (const trigger of all(document, "[data-copy]", HTMLElement)) {
    trigger.hidden = false;
    trigger.addEventListener("click", () => copy(trigger.dataset.copy ?? "", trigger));
  }
}

/** @returns {Element | null} our page in the LMS's frame, if that opened this window */
function openingFrame() {
  try {
    return opener?.document.querySelector("[data-in-lms-frame]") ?? null;
  } catch {
    // The opener is another site's page.
    return null;
  }
}

/**
 * The LMS's page that takes the form tells the window that opened or frames it. So from a window that our frame opened,
 * the form goes back through that frame.
 * @param {HTMLFormElement} form
 */
function submitToLms(form) {
  const frame = openingFrame();
  if (!frame) return form.submit();
  frame.appendChild(frame.ownerDocument.importNode(form, true)).submit();
  window.close();
}

function returnToLms() {
  all(document, "[data-submit]", HTMLFormElement).forEach(submitToLms);
  for (const trigger of all(document, "[data-close-registration]", HTMLElement)) {
    trigger.addEventListener("click", () =>
      (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"),
    );
  }
}

addEventListener("pageshow", showProgress);
addEventListener("hashchange", () => location.hash.startsWith("#moves=") && location.reload());
// Some browsers keep a whole page for the Back button even when told not to store it.
addEventListener("pageshow", (event) => event.persisted && document.body.dataset.account && location.reload());
keepTypedText();
all(document, "[data-clock]", HTMLElement).forEach((root) => new Clock(root).start());
forgetSentForm();
enhanceForms();
returnToLms();
showLocalTimes(document);
all(document, "[data-live]", HTMLElement).forEach(keepLive);
all(document, "[data-waiting]", HTMLElement).forEach(followWaiting);
all(document, ".stepper", HTMLElement).forEach(startStepper);
all(document, ".grid-editor", HTMLElement).forEach((root) => new GridEditor(root).start());
all(document, ".board[data-mode=PRACTICE]", HTMLElement).forEach(forgetWorkOnOldGrid);
all(document, ".board", HTMLElement).forEach((root) => new Board(root).start());
