// Runs a user's function. The policy that comes with this script lets it load nothing outside this folder.

/** @import {Call, Order} from "../sandbox.js" */

const MAX_PRINTED = 2000;
let printed = "";

/** @param {...unknown} values */
function print(...values) {
  const words = values.map((value) => (typeof value === "object" ? safely(value) : String(value)));
  printed = `${printed}${words.join(" ")}\n`.slice(-MAX_PRINTED);
}

/** @param {unknown} value */
function safely(value) {
  try {
    return JSON.stringify(value);
  } catch {
    return String(value);
  }
}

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
  explain = (error) => describe(error, name);
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print, table: print });
  postMessage({ started: true });
  return load(source, (script) => (0, eval)(`${script}\n//# sourceURL=${name}`));
}

/**
 * @param {string} source
 * @param {string} name
 */
async function loadPython(source, name) {
  const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide({ stdout: print, stderr: print, stdin: () => null });
  python.FS.writeFile("harness.py", await (await fetch(new URL("harness.py", import.meta.url))).text());
  const harness = python.pyimport("harness");
  // Any other error is Pyodide's own end, which a recursion that overflows the browser's stack brings about.
  explain = (error) =>
    error instanceof python.ffi.PythonError
      ? harness.describe(python.pyimport("sys").last_exc)
      : `${error}\nThe likely cause is an endless recursion, or a lack of memory.`;
  postMessage({ started: true });
  return harness.load(source, name);
}

/**
 * @param {string} grid
 * @returns {Call}
 */
function run(grid) {
  printed = "";
  try {
    const result = call?.(grid) ?? "";
    return { result, printed };
  } catch (error) {
    return { result: { crashed: explain(error) }, printed };
  }
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  if ("grids" in data) {
    for (const grid of data.grids) {
      const done = run(grid);
      postMessage(done);
      if (typeof done.result !== "string") return;
    }
    return;
  }
  try {
    call = await (data.language === "python" ? loadPython : loadJavaScript)(data.source, data.name);
    postMessage({ loaded: Boolean(call) });
  } catch (error) {
    // The engine tells the line of a syntax error only if nothing catches it.
    if (error instanceof SyntaxError) reportError(error);
    else postMessage({ unusable: explain(error) });
  }
});
