// Calls a user's function in Node. FunctionProcess.java describes the messages.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { describe, load } from "./load-function.mjs";

const [sourceFile, name] = process.argv.slice(2);

/** @param {string} message */
const say = (message) => process.stdout.write(`\n\x1estones ${message}\n`);

try {
  Object.assign(globalThis, { require: createRequire(resolve(name)) });
  const call = load(readFileSync(sourceFile, "utf8"), (script) => runInThisContext(script, { filename: name }));
  say(call ? "ready" : "missing");
  for await (const grid of createInterface({ input: process.stdin })) say(`returned ${call?.(grid)}`);
} catch (error) {
  say("crashed");
  process.stdout.write(describe(error, name), () => process.exit(1));
}
