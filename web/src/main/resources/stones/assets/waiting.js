// Follows a program through the queue.
import { request } from "./server.js";

const PAUSE_AFTER_ERROR = 3000;

/**
 * Resolves once the program has left the queue. An outage of the judge only makes it wait longer.
 * @param {string} url of its status
 * @param {(text: string) => void} show
 * @param {AbortSignal} [stop]
 */
export async function awaitResult(url, show, stop) {
  while (!stop?.aborted) {
    /** @type {{text?: string, pauseMillis: number}} */
    const { text, pauseMillis } = await request(url)
      .then((reply) => reply.json())
      .catch((error) => ({ text: error.message, pauseMillis: PAUSE_AFTER_ERROR }));
    if (!text) return;
    show(text);
    await new Promise((resolve) => setTimeout(resolve, pauseMillis));
  }
}

/** Loading the page again would drop a question that is being typed, or a file that has been chosen. */
function holdsInput() {
  return [...document.querySelectorAll("textarea, [type=file]")].some(
    (field) => (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) && field.value,
  );
}

/** @param {HTMLElement} element */
export async function followWaiting(element) {
  const status = element.querySelector("[role=status]");
  await awaitResult(element.dataset.waiting ?? "", (text) => {
    if (status && status.textContent !== text) status.textContent = text;
  });
  if (holdsInput()) (status ?? element).textContent = "It is judged. Reload to see the result.";
  else location.reload();
}
