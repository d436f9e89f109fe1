import { all, make } from "./dom.js";
import { showLocalTimes } from "./times.js";

const PAUSE_MILLIS = 1500;

/**
 * Fetches a region's HTML again and again, and replaces those of its parts that have changed.
 * @param {HTMLElement} region
 */
export async function keepLive(region) {
  const warning = make("p", { class: "banner warn", role: "status" }, "This is not being updated just now.");
  while (region.isConnected) {
    try {
      if (!document.hidden) await refresh(region);
      warning.remove();
    } catch {
      if (!warning.isConnected && !("quiet" in region.dataset)) region.prepend(warning);
    }
    await new Promise((resolve) => setTimeout(resolve, Number(region.dataset.pause ?? PAUSE_MILLIS)));
  }
}

/** @param {HTMLElement} region */
async function refresh(region) {
  const reply = await fetch(region.dataset.live ?? "", { redirect: "error", signal: AbortSignal.timeout(10_000) });
  if (!reply.ok) throw new Error(reply.statusText);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  showLocalTimes(fresh);
  for (const part of all(region, "[data-part]", HTMLElement)) {
    const update = fresh.getElementById(part.id);
    if (update && update.innerHTML !== part.innerHTML) part.replaceChildren(...update.childNodes);
  }
}
