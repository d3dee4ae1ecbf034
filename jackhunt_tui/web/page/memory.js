/** What this phone keeps between visits: its place at a table, its language, and the games that it has been taught. */

/**
 * @typedef {object} Memory
 * @property {string} table
 * @property {string} token Made here, for that table alone.
 * @property {string} name
 * @property {string} code
 * @property {boolean} watch
 * @property {boolean} hasJoined Whether to go in without showing the form.
 * @property {boolean} isCarried The token came in a link, and no table has taken it yet.
 * @property {string[]} taught
 * @property {string} language Empty until the player has chosen one.
 */

const KEY = "jackhunt";
/** @type {Memory} */
let kept = {
  table: "",
  token: newToken(),
  name: "",
  code: "",
  watch: false,
  hasJoined: false,
  isCarried: false,
  taught: [],
  language: "",
};

/** Plain HTTP has this, and not `randomUUID`. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Reads afresh, since another tab may have joined. */
export function recall() {
  try {
    kept = { ...kept, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    // A browser that keeps nothing still has `kept`, until the page is closed.
  }
  return kept;
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  kept = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As in `recall`.
  }
}

/**
 * Takes what follows the `#`, and clears it from the address bar: a private table's code, or all that `carriedTo` put
 * there. Returns the code.
 */
export function readLink() {
  const hash = location.hash.slice(1);
  if (hash) history.replaceState(null, "", "/");
  if (!hash.includes("=")) return hash.slice(0, 200);
  const {
    table = "",
    token = "",
    name = "",
    code = "",
    watch,
    taught = "",
    language = "",
  } = Object.fromEntries(new URLSearchParams(hash));
  const hasOwnPlace = recall().hasJoined && kept.table === table;
  if (/^[0-9a-f]{32}$/.test(token) && !hasOwnPlace) {
    remember({ table, token, name, code, watch: Boolean(watch), hasJoined: true, isCarried: true });
    remember({ taught: taught.split(","), language });
  }
  return code;
}

/**
 * Another address has other storage, so a phone takes its place along in the link.
 * @param {string} url
 */
export function carriedTo(url) {
  const { table, token, name, code, watch, taught, language } = recall();
  const carried = { table, token, name, code, watch: watch ? "yes" : "", taught: taught.join(), language };
  return `${url}#${new URLSearchParams(carried)}`;
}
