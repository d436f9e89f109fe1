// What the browser keeps: drafts and practice progress. Storage may be full or forbidden, and the page must work anyway.

const PREFIX = "stones/";

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value empty to forget
 * @returns {boolean} whether it was kept
 */
export function keep(key, value) {
  try {
    localStorage.removeItem(PREFIX + key);
    if (value) localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
