// Finds a user's JavaScript function, in Node and in the browser alike.

// A declared function exists before its script starts, so this one can be called also after the script has thrown.
const FIND = `;function stonesFind() {
  return ["minimumMoves", "minimum_moves"].map((name) => {
    if (typeof Solution === "function" && Solution[name]) return (grid) => Solution[name](grid);
    if (typeof Solution === "function" && new Solution()[name]) return (grid) => new Solution()[name](grid);
    return eval("typeof " + name) === "function" ? eval(name) : module.exports[name];
  }).find(Boolean);
} stonesFind()`.replaceAll("\n", " ");

/**
 * Code that throws below the function is mentioned, and does not keep the function from being tested.
 * @param {string} source
 * @param {(script: string) => any} evaluate runs a script, and returns the value of its last statement
 * @param {(text: string) => void} mention
 * @returns {((grid: string) => string) | undefined} a function from a grid to its answer, both as JSON
 */
export function load(source, evaluate, mention = console.log) {
  const exports = {};
  Object.assign(globalThis, { module: { exports }, exports });
  const script = source.replace(
    /^export +(default +)?(?=function|class|const|let|var)|^export (\{.*\}|default \w+)/gm,
    "",
  );
  let found;
  try {
    found = evaluate(`${script}\n${FIND}`);
  } catch (error) {
    const line = lineOf(error);
    if (!/minimum_?moves/i.test(script.split("\n", line - 1).join())) throw error;
    found = evaluate("try { stonesFind(); } catch {}");
    if (!found) throw error;
    const kind = /** @type {Error} */ (error).name;
    mention(`Line ${line}, below the function, failed with ${kind}. The function is tested without it.`);
  }
  return found && ((grid) => asText(found(JSON.parse(grid))));
}

/**
 * The line of the user's outermost frame, or 1 if it has none. Every other frame has a URL, such as node:fs.
 * @param {unknown} error
 */
function lineOf(error) {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const own = frames.filter((frame) => /:\d+:\d+\)?$/.test(frame) && !/(node|file|https?|blob):/.test(frame));
  return Number(own.at(-1)?.split(":").at(-2) ?? 1);
}

/** @param {unknown} value */
function asText(value) {
  return typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
}

/**
 * Returns the stack trace, without the frames that are not the user's.
 * @param {unknown} error
 * @param {string} name the name under which the source was run
 */
export function describe(error, name) {
  if (!(error instanceof Error)) return `It threw ${String(error)}`;
  const lines = (error.stack ?? "")
    .split("\n")
    .filter((line) => !/^\s+at |^[^:]*@/.test(line) || line.includes(`${name}:`));
  // Only some engines start the stack with the message.
  return (error.stack?.includes(error.message) ? lines : [String(error), ...lines]).join("\n");
}
