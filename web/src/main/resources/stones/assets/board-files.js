import { copy, make } from "./dom.js";

/**
 * The buttons that copy or download a board's grid and its answer.
 * @param {number[][]} grid
 * @param {() => string} answer
 * @returns {Record<string, (trigger: HTMLElement) => void>}
 */
export function fileActions(grid, answer) {
  const text = () => `${grid.length} ${grid[0].length}\n${grid.map((row) => row.join(" ")).join("\n")}\n`;
  // The path ends in the case's name, so that each download has a name of its own.
  const last = location.pathname.split("/").at(-1) ?? "";
  const name = /^[\w-]+$/.test(last) ? last : "grid";
  return {
    "copy-text": (trigger) => copy(text(), trigger),
    "copy-json": (trigger) => copy(JSON.stringify(grid), trigger),
    "save-text": () => save(`${name}.in`, text()),
    "save-json": () => save(`${name}.json`, `${JSON.stringify(grid)}\n`),
    "save-answer": () => save(`${name}.txt`, answer()),
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
function save(name, text) {
  const link = make("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "text/plain" })) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
