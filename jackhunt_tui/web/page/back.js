/** Gives an open sheet an entry in the browser's history, so that Back closes the sheet and stays at the table. */

const ENTRY = "sheet";
let openSheet = "";
let isGoingBack = false;

/** @param {() => void} close */
export function closeOnBack(close) {
  if (history.state === ENTRY) history.replaceState(null, ""); // the page was loaded again, without its sheet
  addEventListener("popstate", () => {
    const wasThePlayer = !isGoingBack;
    isGoingBack = false;
    if (wasThePlayer && openSheet) close();
    else matchHistory();
  });
}

/** @param {string} name Empty for none. */
export function followSheet(name) {
  if (name === openSheet) return;
  openSheet = name;
  matchHistory();
}

/** Going back takes a moment, and an entry that was added in it would be the one to go. */
function matchHistory() {
  if (isGoingBack || Boolean(openSheet) === (history.state === ENTRY)) return;
  isGoingBack = !openSheet;
  if (openSheet) history.pushState(ENTRY, "");
  else history.back();
}
