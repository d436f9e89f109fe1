import { keep, recall } from "./storage.js";

/**
 * A practice case keeps its address when its grid is mended. The moves and the tick that the browser kept for the old
 * grid would be wrong for the new one.
 * @param {HTMLElement} board
 */
export function forgetWorkOnOldGrid(board) {
  const { key, grid = "" } = board.dataset;
  const now = fingerprint(grid);
  if ((recall(`grid/${key}`) ?? now) !== now) {
    ["draft", "scratch", "solved"].forEach((kind) => keep(`${kind}/${key}`, ""));
  }
  keep(`grid/${key}`, now);
}

/**
 * A grid's text can be too long to keep.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return String(hash);
}
