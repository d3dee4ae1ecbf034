/** The page's own words, which it holds in every language. The host translates all else before it sends it. */

/** @type {Map<string, Record<string, string>>} By the language's tag. */
export const catalogs = new Map(Object.entries(JSON.parse(document.getElementById("words")?.textContent ?? "{}")));

/** The language on show. The host serves the page in the browser's. */
export function language() {
  return document.documentElement.lang;
}

/** @type {Record<string, string>} In the language on show. */
export const words = { ...catalogs.get(language()) };

/** @param {string} tag One that this host does not have changes nothing. */
export function useLanguage(tag) {
  if (!catalogs.has(tag)) return;
  document.documentElement.lang = tag;
  Object.assign(words, catalogs.get(tag));
}
