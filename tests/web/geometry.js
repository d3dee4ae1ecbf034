/** Returns all that is wrong with how the page fits its window. `browsers.py` runs it there. */
function _misfits() {
  const NEEDED = {
    ".pile .depth0": 44,
    ".pile .depth0 .index": 12,
    ".hand .index": 20,
    ".corner": 48,
    ".center": 40,
    ".status": 30,
    ".clock": 30,
    ".buttons button": 40,
    ".prompt button": 36,
    ".tools > button": 34,
    ".guide": 40,
    ".guide .button": 28,
    "header button": 40,
    ".top button": 36,
    ".chat .choices button": 40,
  };
  const [faults, top] = [[], document.querySelector("dialog") ?? document.getElementById("app")];
  const box = (each) => each.getBoundingClientRect();
  const overlap = (one, other, by) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > by &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 3 * by;
  const within = (inner, { left, top, right, bottom }, by = 1) =>
    inner.left >= left - by && inner.right <= right + by && inner.top >= top - 2 * by && inner.bottom <= bottom + 2 * by;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const named = (each) => `${each.className} "${each.textContent.slice(0, 30)}"`;
  for (const motion of document.getAnimations()) motion.finish();

  for (const [selector, least] of Object.entries(NEEDED)) {
    for (const each of top.querySelectorAll(selector)) {
      if (!each.checkVisibility()) continue;
      const rect = box(each);
      const own = each.closest(".card") ?? each;
      const probes = [0.2, 0.5, 0.8].map((share) => [rect.x + rect.width * share, rect.y + rect.height * share]);
      if (rect.height < least - 0.5) faults.push(`${named(each)} is ${rect.height}px high`);
      if (!within(rect, screen)) faults.push(`${named(each)} is off the screen`);
      else if (each.closest(".cut-off")) continue;
      else if (probes.some((at) => !own.contains(document.elementFromPoint(...at)))) faults.push(`${named(each)} is covered`);
    }
  }
  for (const notice of top.querySelectorAll(".toast, .trouble")) {
    const kept = notice.matches(".toast") ? "button, select, .clock, .depth0, .status" : "header button";
    for (const each of top.querySelectorAll(kept)) {
      if (overlap(box(notice), box(each), 0)) faults.push(`a notice covers ${named(each)}`);
    }
  }

  const [lines, texts] = [[], document.createTreeWalker(top, NodeFilter.SHOW_TEXT)];
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, document.createRange()];
    const each = text.parentElement;
    if (!text.data.trim() || !each.checkVisibility() || each.closest(".unseen, aside, select")) continue;
    if (Number.parseFloat(getComputedStyle(each).fontSize) < 12) faults.push(`${named(each)} is too small to read`);
    if (each.closest(".name, .card, .corner, .suggestions, .notices, h1 > span, .blast")) continue;
    const [frame, scroller] = [each.closest("button, .status, .guide, .race li, .holder"), each.closest(".scrolls, .outside")];
    range.selectNode(text);
    for (const rect of range.getClientRects()) {
      const room = scroller ? { ...box(scroller).toJSON(), top: -1e6, bottom: 1e6 } : screen;
      const note = each.closest(".notes > *");
      const isCut = note && note.scrollWidth > note.clientWidth;
      if (isCut || !within(rect, room) || (frame && !within(rect, box(frame)))) faults.push(`${named(each)} does not fit`);
      if (!scroller) lines.push([each, rect]);
    }
  }
  const things = Array.from(top.querySelectorAll(".depth0, .corner, .hand .card"), (each) => [each, box(each)]);
  for (const [place, [each, rect]] of lines.entries()) {
    for (const [other, otherRect] of [...lines.slice(place + 1), ...things]) {
      if (each !== other && overlap(rect, otherRect, 2)) faults.push(`${named(each)} lies on ${named(other)}`);
    }
  }
  return [...new Set(faults)];
}
