/** Gives each view over the table an entry in the browser's history, so that Back closes one and stays at the table. */

/** @type {string[]} */
let openViews = [];
let isGoingBack = false;

/** @param {() => void} close The view on top. */
export function closeOnBack(close) {
  if (history.state) history.replaceState(null, ""); // the page was loaded again, without its views
  addEventListener("popstate", () => {
    const wasThePlayer = !isGoingBack;
    isGoingBack = false;
    if (wasThePlayer && entries() < openViews.length) close();
    else matchHistory();
  });
}

/** @param {string[]} names From the table up. */
export function followViews(names) {
  if (names.join() === openViews.join()) return;
  openViews = names;
  matchHistory();
}

/** @returns {number} */
function entries() {
  return history.state ?? 0;
}

/** Going back takes a moment, and an entry that was added in it would be the one to go. */
function matchHistory() {
  if (isGoingBack) return;
  for (let next = entries() + 1; next <= openViews.length; next++) history.pushState(next, "");
  isGoingBack = entries() > openViews.length;
  if (isGoingBack) history.go(openViews.length - entries());
}
