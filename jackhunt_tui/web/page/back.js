/** Gives an open sheet an entry in the browser's history, so that Back closes the sheet and stays at the table. */

const ENTRY = "sheet";
let isOpen = false;
let isGoingBack = false;

/** @param {() => void} close */
export function closeOnBack(close) {
  if (history.state === ENTRY) history.replaceState(null, ""); // the page was loaded again, without its sheet
  addEventListener("popstate", () => {
    const wasThePlayer = !isGoingBack;
    isGoingBack = false;
    if (wasThePlayer && isOpen) close();
    else matchHistory();
  });
}

/** @param {boolean} hasSheet */
export function followSheet(hasSheet) {
  if (hasSheet === isOpen) return;
  isOpen = hasSheet;
  matchHistory();
}

/** Going back takes a moment, and an entry that was added in it would be the one to go. */
function matchHistory() {
  if (isGoingBack || isOpen === (history.state === ENTRY)) return;
  isGoingBack = !isOpen;
  if (isOpen) history.pushState(ENTRY, "");
  else history.back();
}
