// What every part of the page needs: its elements, its link, and what it remembers.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** A messenger may have coded the link, or left the end of a sentence on it. */
export function secret() {
  const decoded = location.hash.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return (/[a-z0-9]{1,99}/i.exec(decoded)?.[0] ?? "").toLowerCase();
}

/** @type {Map<string, string>} For a browser whose storage is turned off, until a reload. */
const kept = new Map();

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  kept.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {}
}

/** @param {string} key */
export function recall(key) {
  try {
    return kept.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}
