// Runs a user's function. The policy that comes with this script lets it load nothing outside this folder.
// Its imports are dynamic, because Firefox holds a static one to the policy for starting workers.

/** @import {CallResult, Order} from "../sandbox.js" */

// Output goes to the page at once, because a function that never returns is ended without warning. But a flood of
// messages would freeze the page, so beyond these numbers it is held until the next message.
const MESSAGES_PER_CALL = 8;
const MESSAGES_PER_MILLI = 1;
const MOST_MESSAGES_SAVED_UP = 500;
const MOST_HELD = 100_000;

let held = "";
let allowance = MOST_MESSAGES_SAVED_UP;
let lastWrite = performance.now();

/** @param {string} text */
function write(text) {
  held += text;
  if (held.length > 2 * MOST_HELD) held = held.slice(-MOST_HELD);
  const now = performance.now();
  allowance = Math.min(MOST_MESSAGES_SAVED_UP, allowance + (now - lastWrite) * MESSAGES_PER_MILLI);
  lastWrite = now;
  if (allowance >= 1) send({ onlyOutput: true, mayHoldMore: --allowance < 1 });
}

/** @param {object} message */
function send(message) {
  postMessage({ ...message, printed: held });
  held = "";
}

// Unfinished lines are passed on too. Without its list of packages, Pyodide gives no advice on installing them.
const PYTHON_SETUP = `
import io, sys, _pyodide._importhook
sys.stdout, sys.stderr = (
    io.TextIOWrapper(io.FileIO(file, "w", closefd=False), "utf-8", "backslashreplace", write_through=True)
    for file in (1, 2)
)
_pyodide._importhook.REPODATA_PACKAGES_IMPORT_TO_PACKAGE_NAME.clear()
`;

/** @type {((grid: string) => string) | undefined} */
let call;

/** @type {(error: unknown) => string} */
let explain = String;

/**
 * @param {string} source
 * @param {string} name
 */
async function loadJavaScript(source, name) {
  const { describe, load } = await import("./load-function.mjs");
  const { format } = await import("./format.js");
  explain = (error) => describe(error, name);
  /** @param {...unknown} values */
  const log = (...values) => write(`${format(values)}\n`);
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
  Object.assign(globalThis, { process: { stdout: { write }, stderr: { write } } });
  send({ started: true });
  return load(source, (script) => (0, eval)(`${script}\n//# sourceURL=${name}`));
}

/**
 * @param {string} source
 * @param {string} name
 */
async function loadPython(source, name) {
  const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide({ stdin: () => null });
  /** @type {string | undefined} what Pyodide writes as it ends, which is not the function's output */
  let lastStack;
  console.error = (text) => String(text).includes("fatal error") && (lastStack ??= "");
  const decoder = new TextDecoder();
  const output = {
    /** @param {Uint8Array} bytes */
    write(bytes) {
      const text = decoder.decode(bytes, { stream: true });
      if (lastStack === undefined) write(text);
      else lastStack += text;
      return bytes.length;
    },
  };
  python.setStdout(output);
  python.setStderr(output);
  python.runPython(PYTHON_SETUP);
  python.FS.writeFile("harness.py", await (await fetch(new URL("harness.py", import.meta.url))).text());
  const harness = python.pyimport("harness");
  // Once Pyodide has ended, even reading a property of it throws.
  const { PythonError } = python.ffi;
  explain = (error) => {
    if (error instanceof PythonError) return harness.describe(python.pyimport("sys").last_exc);
    // A recursion through a built-in function, such as cache, fills the browser's stack before Python's limit is reached.
    const cause = /call stack|too much recursion/i.test(String(error))
      ? "RecursionError: the calls went deeper than the browser allows. The recursion may be endless."
      : `${error}\nThe likely cause is a lack of memory.`;
    return (lastStack?.match(/ *File .*\n/)?.[0] ?? "") + cause;
  };
  send({ started: true });
  return harness.load(source, name);
}

/**
 * @param {string} grid
 * @returns {CallResult}
 */
function run(grid) {
  allowance += MESSAGES_PER_CALL;
  try {
    return call?.(grid) ?? "";
  } catch (error) {
    return { crashed: explain(error) };
  }
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  if ("grids" in data) {
    for (const grid of data.grids) {
      const result = run(grid);
      send({ result });
      if (typeof result !== "string") return;
    }
    return;
  }
  try {
    call = await (data.language === "python" ? loadPython : loadJavaScript)(data.source, data.name);
    send({ loaded: Boolean(call) });
  } catch (error) {
    // The engine tells the line of a syntax error only if nothing catches it.
    if (error instanceof SyntaxError) reportError(error);
    else send({ unusable: explain(error) });
  }
});
