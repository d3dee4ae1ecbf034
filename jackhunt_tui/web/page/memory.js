/** What this phone keeps between visits: its place at a table, its preferences, and the games that it has been taught. */

/**
 * @typedef {object} Memory
 * @property {string} table
 * @property {string} token Made here, for that table alone.
 * @property {string} name
 * @property {string} code As it was last typed or accepted.
 * @property {boolean} isCodeKnown The table has accepted it.
 * @property {string} scannedCode From a QR code, until a table has accepted or refused it.
 * @property {boolean} watch
 * @property {boolean} hasJoined Whether to go in without showing the form.
 * @property {boolean} isCarried The token came in a link, and no table has taken it yet.
 * @property {string[]} taught
 * @property {boolean} hasSound
 * @property {string} language Empty until the player has chosen one.
 */

const KEY = "jackhunt";
/** @type {Memory} */
let kept = {
  table: "",
  token: newToken(),
  name: "",
  code: "",
  isCodeKnown: false,
  scannedCode: "",
  watch: false,
  hasJoined: false,
  isCarried: false,
  taught: [],
  hasSound: true,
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
 * there.
 */
export function readLink() {
  const hash = location.hash.slice(1);
  if (hash) history.replaceState(null, "", "/");
  if (!hash.includes("=")) return void (hash && remember({ scannedCode: hash.slice(0, 200) }));
  const {
    table = "",
    token = "",
    name = "",
    code = "",
    watch,
    taught = "",
    language = "",
    silent,
  } = Object.fromEntries(new URLSearchParams(hash));
  const hasOwnPlace = recall().hasJoined && kept.table === table;
  if (/^[0-9a-f]{32}$/.test(token) && !hasOwnPlace) {
    remember({ table, token, name, code, watch: Boolean(watch), hasJoined: true, isCarried: true });
    remember({ taught: taught.split(","), language, hasSound: !silent });
  }
  if (code) remember({ scannedCode: code });
}

/**
 * Another address has other storage, so a phone takes its place along in the link.
 * @param {string} url
 */
export function carriedTo(url) {
  const { table, token, name, code, watch, taught, language, hasSound } = recall();
  const carried = { table, token, name, code, watch: watch ? "yes" : "", taught: taught.join(), language };
  return `${url}#${new URLSearchParams({ ...carried, silent: hasSound ? "" : "yes" })}`;
}
