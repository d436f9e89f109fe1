import { all } from "./dom.js";

const FORMAT = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/**
 * The server writes times in the course's zone, which stays as each one's title.
 * @param {Document} page
 */
export function showLocalTimes(page) {
  for (const time of all(page, "time", HTMLTimeElement)) {
    time.title = time.textContent ?? "";
    time.textContent = FORMAT.format(new Date(time.dateTime));
  }
}
