// Finds a user's JavaScript function, in Node and in the browser alike.

const FIND = `;["minimumMoves", "minimum_moves"].map((name) => {
  if (typeof Solution === "function" && Solution[name]) return (grid) => Solution[name](grid);
  if (typeof Solution === "function" && new Solution()[name]) return (grid) => new Solution()[name](grid);
  return eval("typeof " + name) === "function" ? eval(name) : module.exports[name];
}).find(Boolean)`;

/**
 * @param {string} source
 * @param {(script: string) => any} evaluate runs a script, and returns the value of its last statement
 * @returns {((grid: string) => string) | undefined} a function from a grid to its answer, both as JSON
 */
export function load(source, evaluate) {
  const exports = {};
  Object.assign(globalThis, { module: { exports }, exports });
  const script = source.replace(
    /^export +(default +)?(?=function|class|const|let|var)|^export (\{.*\}|default \w+)/gm,
    "",
  );
  const found = evaluate(`${script}\n${FIND.replaceAll("\n", " ")}`);
  return found && ((grid) => asText(found(JSON.parse(grid))));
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
  const lines = (error.stack ?? "").split("\n").filter((line) => !/^\s+at |@/.test(line) || line.includes(`${name}:`));
  // Only some engines start the stack with the message.
  return (error.stack?.includes(error.message) ? lines : [String(error), ...lines]).join("\n");
}
