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
 * @returns {boolean} whether it was kept. If not, the earlier value stays.
 */
export function keep(key, value) {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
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

/**
 * Local storage holds only a few megabytes, and the page waits while it is written. So a long text goes to IndexedDB.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} action
 * @returns {Promise<T>}
 */
function withLongTexts(action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("stones");
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", "readwrite");
      const request = action(transaction.objectStore("texts"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Stands in local storage for a text that is in IndexedDB. */
const ELSEWHERE = "\0";

/**
 * @param {string} key
 * @returns {Promise<string>} empty if nothing is kept
 */
export async function recallText(key) {
  const kept = recall(key) ?? "";
  return kept === ELSEWHERE ? ((await withLongTexts((store) => store.get(key)).catch(() => "")) ?? "") : kept;
}

/**
 * @param {string} key
 * @param {string} text
 * @param {boolean} long
 * @returns {Promise<boolean>} whether it was kept
 */
export async function keepText(key, text, long) {
  const wasLong = recall(key) === ELSEWHERE;
  const kept = keep(key, long ? ELSEWHERE : text);
  try {
    if (long) await withLongTexts((store) => store.put(text, key));
    else if (wasLong) await withLongTexts((store) => store.delete(key));
    return kept;
  } catch {
    return kept && !long;
  }
}
