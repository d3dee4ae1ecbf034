/** The games' drawings, by the kind of their pictures. Each game's script adds its own. */

/** @import { BoardPicture } from "picture" */
/** @import { Tag } from "./dom.js" */
/** @import { Page } from "./main.js" */

/** @type {Map<string, (board: any, page: Page) => Tag>} */
const views = new Map();

/**
 * @template {BoardPicture} Board
 * @param {Board["kind"]} kind
 * @param {(board: Board, page: Page) => Tag} view
 */
export function addBoard(kind, view) {
  views.set(kind, view);
}

/**
 * @param {BoardPicture} board
 * @param {Page} page
 */
export function boardView(board, page) {
  const view = views.get(board.kind);
  if (!view) throw new Error(`No script draws a ${board.kind}.`);
  return view(board, page);
}
