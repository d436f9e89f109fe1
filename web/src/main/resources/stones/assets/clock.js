// The server gives times as milliseconds since it made the page, so a wrong clock in the browser does not matter.
import { all } from "./dom.js";

const madeAt = Date.now() - performance.now();

/** @param {number} millis */
function clockFace(millis) {
  const seconds = Math.floor(millis / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
}

/** Shows and hides the warnings about deadlines as they pass, and runs a timed assignment's countdown. */
export function startClocks() {
  const timed = all(document, "[data-after], [data-until]", HTMLElement);
  const countdowns = all(document, "[data-countdown]", HTMLElement);
  const update = () => {
    const age = Date.now() - madeAt;
    for (const element of timed) {
      element.hidden = age < Number(element.dataset.after ?? 0) || age >= Number(element.dataset.until ?? Infinity);
    }
    for (const element of countdowns) {
      const left = Number(element.dataset.countdown) - age;
      element.textContent = left > 0 ? `${clockFace(left)} left` : "Your time is up";
      element.classList.toggle("short", left < 60_000);
    }
  };
  update();
  if (timed.length || countdowns.length) setInterval(update, 250);
}
