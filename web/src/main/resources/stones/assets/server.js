/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {{line: number, column: number, message: string}} Spot
 * @typedef {{moves: number[], cut: boolean, count?: number, unreadable?: Spot}} Transcript
 * @typedef {{verdict: string, message: string, move?: number, firstWastedMove?: number, line?: number, column?: number}} Feedback
 * @typedef {{message: string, next?: {from: Cell, to: Cell}, keep?: number}} Hint
 * @typedef {{optimum: number, moves: string, heights: number[], right: number[], down: number[], explanation: string}} Lesson
 * @typedef {{feedback?: Feedback, hint?: Hint, lesson?: Lesson, remark?: string}} Result
 */

const UNREACHABLE = "The judge cannot be reached.";

/**
 * Throws an error whose message is fit to show.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const response = await fetch(url, { ...options, headers: { Accept: "application/json" } }).catch(() => null);
  if (response?.ok && !response.redirected) return response;
  const json = await response?.json().catch(() => null);
  const cause = response?.status === 401 ? "You are signed out. Reload the page to sign in." : json?.detail;
  throw new Error(cause ?? UNREACHABLE);
}

/**
 * @param {string | URL} url
 * @param {BodyInit} body
 */
async function post(url, body) {
  try {
    return await (
      await request(url, { method: "POST", body })
    )
      .json()
      .catch(() => Promise.reject(new Error(UNREACHABLE)));
  } catch (error) {
    throw new Error(`${error instanceof Error ? error.message : error} Your answer is still here.`);
  }
}

/**
 * @param {string} text in any notation
 * @returns {Promise<Transcript>}
 */
export async function read(text) {
  return text.trim() ? post(new URL("../board/read", import.meta.url), text) : { moves: [], cut: false };
}

/**
 * @param {Blob} file in any encoding
 * @returns {Promise<string>}
 */
export async function decode(file) {
  return (await post(new URL("../board/decode", import.meta.url), file)).text;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} button
 * @returns {Promise<Result>}
 */
export function press(form, button) {
  const fields = new FormData(form);
  fields.set("do", button);
  return post(form.action, fields);
}
