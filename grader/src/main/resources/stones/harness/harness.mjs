// Calls a user's function in Node. Harness.java describes the messages.
import fs from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { runInThisContext } from "node:vm";
import { describe, load } from "./load-function.mjs";

const [sourceFile, name] = process.argv.slice(2);

/** @param {string} message */
const say = (message) => process.stdout.write(`\n\x1estones ${message}\n`);

// The grids come on standard input, so code that reads its own input there must find none.
const { stdin: grids, exit } = process;
const { readFileSync } = fs;
Object.defineProperty(process, "stdin", { value: new PassThrough() });
Object.assign(fs, {
  /** @param {Parameters<typeof readFileSync>} given */
  readFileSync: (...given) => (given[0] === 0 || given[0] === "/dev/stdin" ? "" : readFileSync(...given)),
});
process.exit = () => {
  throw Object.assign(new Error("It was called."), { name: "process.exit" });
};

try {
  Object.assign(globalThis, { require: createRequire(resolve(name)) });
  const call = load(
    readFileSync(sourceFile, "utf8"),
    (script) => runInThisContext(script, { filename: name }),
    (text) => say(`note ${text}`),
  );
  say(call ? "ready" : "missing");
  for await (const grid of createInterface({ input: grids })) say(`returned ${call?.(grid)}`);
} catch (error) {
  say("crashed");
  process.stdout.write(describe(error, name), () => exit(1));
}
