// Turns a user's TypeScript into JavaScript that has the same line numbers. Types are not checked.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import process from "node:process";

const [compiler, sourceFile, name, scriptFile] = process.argv.slice(2);

/** @type {typeof import("typescript")} */
const ts = createRequire(import.meta.url)(compiler);
const {
  outputText,
  sourceMapText = "",
  diagnostics = [],
} = ts.transpileModule(readFileSync(sourceFile, "utf8"), {
  reportDiagnostics: true,
  compilerOptions: {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
    removeComments: true,
    sourceMap: true,
  },
});

const [error] = diagnostics;
if (error) {
  const line = error.file?.getLineAndCharacterOfPosition(error.start ?? 0).line ?? 0;
  console.log(`${name}:${line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, "\n")}`);
  process.exit(1);
}

// The output has no comments, and ends each statement with a semicolon, so its lines can be joined.
const map = new SourceMap(JSON.parse(sourceMapText));
const lines = [""];
for (const [number, text] of outputText.split("\n").slice(0, -1).entries()) {
  const { generatedLine, originalLine = 0 } = /** @type {Partial<import("node:module").SourceMapping>} */ (
    map.findEntry(number, Math.max(0, text.search(/\S/)))
  );
  // Only a line that goes on with a template string has no place of its own.
  if (generatedLine !== undefined && generatedLine < number) lines.push("");
  while (lines.length <= originalLine) lines.push("");
  lines[lines.length - 1] += text;
}
writeFileSync(scriptFile, lines.join("\n"));
