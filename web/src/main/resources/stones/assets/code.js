// The Code page: tests a function on the server's grids, or runs it on an assignment's.
import { Board } from "./board.js";
import { all, count, make, one } from "./dom.js";
import { Editor } from "./editor.js";
import { Sandbox, UnusableProgram } from "./sandbox.js";
import { request } from "./server.js";
import { awaitResult } from "./waiting.js";

/**
 * @import {CallResult} from "./sandbox.js"
 * @typedef {{name: string, revision: number, grid: number[][], attemptsLeft: number | null}} GradedCase
 */

const root = one(document, ".code", HTMLElement);
const status = one(root, ".status", HTMLElement);
const outcome = one(root, ".outcome", HTMLElement);
const progress = one(root, "progress", HTMLProgressElement);
const counter = one(root, ".running small", HTMLElement);
const ownGrid = one(root, ".own-grid", HTMLFormElement);
const upload = all(root, "form[data-answers]", HTMLFormElement).at(0);
const send = all(root, "form[data-program]", HTMLFormElement).at(0);
const [total, usualSeconds] = [root.dataset.total, root.dataset.seconds].map(Number);

/** @type {AbortController | undefined} */
let running;

/**
 * @param {Sandbox} sandbox
 * @param {number} seconds the time for all grids together
 */
async function test(sandbox, seconds = usualSeconds) {
  /** @type {CallResult[][]} */
  const rounds = [];
  /** @type {Map<string, string>[]} by round and grid. A failure is in its round's last batch, so only that is kept. */
  const prints = [];
  /** @type {{grid: string, printed: string} | undefined} */
  let firstPrint;
  const limit = 1000 * seconds;
  let [tried, millisLeft] = [0, limit];
  for (;;) {
    const { expect } = root.dataset;
    const body = JSON.stringify({ rounds, limit, used: limit - millisLeft, stopped: sandbox.stop.aborted, expect });
    const reply = await request(new URL("../code/test", import.meta.url), { method: "POST", body });
    if (reply.headers.get("Content-Type")?.startsWith("text/html")) {
      await showOutcome(await reply.text());
      const failed = all(outcome, "[data-failed-grid]", HTMLElement).at(0)?.dataset.failedGrid;
      if (failed) showPrinted("On this grid it printed:", new Map(prints.flatMap((each) => [...each])).get(failed));
      else if (sandbox.interrupted) showInterrupted(sandbox.interrupted);
      else showPrinted(`It first printed on ${firstPrint?.grid}:`, firstPrint?.printed);
      return;
    }
    /** @type {{round: number, grids: number[][][], millisForOneGrid: number}} */
    const { round, grids, millisForOneGrid } = await reply.json();
    const results = (rounds[round] ??= []);
    prints[round] = new Map();
    await sandbox.start();
    // Only the function's own time counts.
    const end = performance.now() + millisLeft;
    let next = 0;
    await sandbox.run(
      grids,
      () => Math.min(millisForOneGrid, end - performance.now()),
      ({ result, printed }) => {
        const grid = JSON.stringify(grids[next++]);
        if (printed) {
          prints[round].set(grid, printed);
          firstPrint ??= { grid, printed };
        }
        if (result === null && performance.now() >= end) return;
        results.push(result);
        showProgress(++tried, total);
      },
    );
    millisLeft = end - performance.now();
  }
}

/**
 * The server only reads the grid, and is not asked whether the answer is right.
 * @param {Sandbox} sandbox
 */
async function runOnOwnGrid(sandbox) {
  const body = one(ownGrid, "textarea", HTMLTextAreaElement).value;
  const { grid } = await (await request(new URL("../code/grid", import.meta.url), { method: "POST", body })).json();
  const call = await sandbox.runOnce(grid);
  if (!call) tell("", "Stopped", "The function had not returned.");
  else if (typeof call.result !== "string") tell("bad", "On your grid it crashed", call.result?.crashed ?? "");
  else tell("", "On your grid it returned", call.result);
  showPrinted("It printed:", (call ?? sandbox.interrupted)?.printed);
}

/** @param {{grid: number[][], printed: string}} call */
function showInterrupted({ grid, printed }) {
  outcome.querySelector(".banner")?.append(make("p", {}, `It was still working on ${JSON.stringify(grid)}.`));
  showPrinted("On this grid it printed:", printed);
}

/**
 * Adds to the first banner, so that it stands above a board.
 * @param {string} label
 * @param {string} [printed]
 */
function showPrinted(label, printed) {
  if (!printed) return;
  const text = make("pre", { translate: "no", class: "source printed", tabindex: "0" }, printed);
  outcome.querySelector(".banner")?.append(make("p", {}, label), text);
}

/**
 * For a language that the browser cannot run.
 * @param {Sandbox} sandbox which is never started
 */
async function testOnWorker({ program, stop }) {
  const form = one(root, "form[data-trial]", HTMLFormElement);
  const body = new FormData(form);
  body.set("file", new File([program.source], program.name));
  await request(form.action, { method: "POST", body });
  await awaitResult(`${form.action}/status`, (text) => (status.textContent = text), stop);
  if (stop.aborted) return;
  const page = new DOMParser().parseFromString(await (await request(form.action)).text(), "text/html");
  await showOutcome(page.getElementById("outcome")?.innerHTML ?? "");
}

/**
 * @param {HTMLFormElement} form
 * @param {File[]} files
 */
function attach(form, files) {
  const chosen = new DataTransfer();
  files.forEach((file) => chosen.items.add(file));
  one(form, "[type=file]", HTMLInputElement).files = chosen.files;
}

/** @param {string} html from the server */
async function showOutcome(html) {
  outcome.innerHTML = html;
  for (const button of all(outcome, "[data-seconds]", HTMLElement)) {
    button.addEventListener("click", () => run((sandbox) => test(sandbox, Number(button.dataset.seconds))));
  }
  for (const element of all(outcome, ".board", HTMLElement)) await new Board(element).start();
}

/**
 * Hands the answers and the source to the form that previews an upload. An answer that breaks a rule is left out,
 * since it would only waste an attempt.
 * @param {Sandbox} sandbox
 * @param {string} url of the assignment
 */
async function answer(sandbox, url) {
  /** @type {{cases: GradedCase[]}} */
  const { cases } = await (await request(`${url}/grids.json`)).json();
  /** @type {string[]} */
  const sheet = [];
  /** @type {Map<string, string[]>} */
  const leftOut = new Map();
  for (const [index, { name, revision, grid, attemptsLeft }] of cases.entries()) {
    /** @param {string} why */
    const leaveOut = (why) => leftOut.set(why, [...(leftOut.get(why) ?? []), name]);
    showProgress(index, cases.length);
    if (attemptsLeft === 0) leaveOut("No attempts are left.");
    else if (sandbox.stop.aborted) leaveOut("You stopped the run.");
    else {
      const result = (await sandbox.runOnce(grid))?.result;
      if (result === undefined) leaveOut("You stopped the run.");
      else if (typeof result !== "string") leaveOut(`The function crashed.\n${result?.crashed}`);
      else {
        const { fault } = await (await request(`${url}/code/${name}`, { method: "POST", body: result })).json();
        if (fault) leaveOut(fault);
        else sheet.push(`[${name} revision ${revision}]\n${result}\n`);
      }
    }
  }
  if (!upload) return;
  attach(upload, [new File(sheet, "answers.txt"), new File([sandbox.program.source], sandbox.program.name)]);
  if (!leftOut.size) return upload.submit();
  leftOut.forEach((names, why) => tell("warn", `Left out: ${names.join(", ")}`, why));
  upload.hidden = !sheet.length;
}

/**
 * Adds the cause, if the judge knows that only the original problem's site has what the code needs.
 * @param {string} failure
 */
async function explain(failure) {
  const { cause } = await request(new URL("../code/explain", import.meta.url), { method: "POST", body: failure })
    .then((reply) => reply.json())
    .catch(() => ({}));
  return cause ? `${failure}\n${cause}` : failure;
}

/** @param {(sandbox: Sandbox) => Promise<void>} work */
async function run(work) {
  if (running) return;
  running = new AbortController();
  const sandbox = new Sandbox(editor.program, running.signal);
  showRunning(true);
  try {
    if (editor.runsHere) await sandbox.start();
    status.textContent = "Running…";
    await work(sandbox);
  } catch (error) {
    if (error instanceof UnusableProgram) tell("bad", "Your code cannot be run", await explain(error.message));
    else tell("warn", "That did not go through", `${error instanceof Error ? error.message : error}`);
  } finally {
    sandbox.close();
    showPrinted("The code outside the function printed:", sandbox.printedOnLoad);
    showRunning(false);
    status.textContent = running.signal.aborted && !outcome.hasChildNodes() ? "Stopped." : "";
    running = undefined;
    outcome.focus({ preventScroll: true });
    outcome.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  for (const button of all(root, ":scope > .actions button, .own-grid button", HTMLButtonElement)) {
    const { act } = button.dataset;
    button.disabled = isRunning !== (act === "stop") || ("here" in button.dataset && !editor.runsHere);
  }
  editor.choice.disabled = isRunning;
  one(root, ".running", HTMLElement).hidden = !isRunning;
  if (isRunning) {
    status.textContent = "Starting…";
    progress.removeAttribute("value");
    counter.textContent = "";
    outcome.replaceChildren();
    if (upload) upload.hidden = true;
  }
}

/**
 * @param {number} done
 * @param {number} of
 */
function showProgress(done, of) {
  progress.value = done / of;
  counter.textContent = `${done.toLocaleString("en")} of ${count(of, "grid")}`;
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {string} details
 */
function tell(tone, title, details) {
  const body = details.includes("\n") ? preformatted(details) : make("p", {}, details);
  outcome.append(make("div", { class: `banner ${tone}` }, make("strong", {}, title), body));
}

/** @param {string} text */
function preformatted(text) {
  return make("pre", { translate: "no", class: "source", tabindex: "0" }, text);
}

root.hidden = false;
const startTest = () => run(editor.runsHere ? test : testOnWorker);
const editor = new Editor(root, startTest);
editor.choice.addEventListener("change", () => showRunning(false));
showRunning(false);
one(root, "[data-act=test]", HTMLElement).addEventListener("click", startTest);
ownGrid.addEventListener("submit", (event) => {
  event.preventDefault();
  run(runOnOwnGrid);
});
send?.addEventListener("submit", () => attach(send, [new File([editor.program.source], editor.program.name)]));
one(root, "[data-act=stop]", HTMLElement).addEventListener("click", () => running?.abort());
for (const button of all(root, "[data-act=answer]", HTMLElement)) {
  button.addEventListener("click", () => run((sandbox) => answer(sandbox, button.dataset.assignment ?? "")));
}
root.dataset.ready = "true";
