// Draws the board and the keypad.
import { createElement, createRune, getElement, getText } from "./dom.js";
import { blank } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Highlights
 * @property {number} [target]
 * @property {number[]} [evidence]
 * @property {number[]} [mistakes]
 * @property {number[]} [ruledOut] As in a Hint.
 */

/** The keyboard key of each keypad index. */
export const keyNames = "123456789ABCDEFGHIJKLMNOPQRSTUVW";

/** @type {HTMLElement[]} By cell index. */
export let cellElements = [];

/**
 * @param {string} role
 * @param {string} [symbol]
 */
function createCell(role, symbol) {
  const face = createElement("div", { class: "face" }, symbol === undefined ? "" : createRune(symbol));
  return createElement("div", symbol === undefined ? { role } : { role, "aria-label": symbol }, face);
}

/** @param {Game} game */
export function buildBoard({ level, order }) {
  const rows = level.symbols.map(() => level.symbols.map(() => createCell("gridcell")));
  cellElements = rows.flat();
  cellElements.forEach((element, index) => {
    element.dataset.index = String(index);
    element.style.setProperty("--diagonal", String((Math.floor(index / order) + (index % order)) / (2 * order)));
  });
  const headerCount = level.rules === "group" ? 1 : 0;
  if (headerCount > 0) {
    level.symbols.forEach((symbol, row) => rows[row].unshift(createCell("rowheader", symbol)));
    rows.unshift([createCell("columnheader"), ...level.symbols.map((symbol) => createCell("columnheader", symbol))]);
  }
  for (let line = 0; line < order; ++line) {
    const topCell = rows[0][line + headerCount];
    rows[line + headerCount][0].dataset.rowNumber = topCell.dataset.columnNumber = String(line + 1);
    topCell.children[0].setAttribute("data-number", String(line + 1));
  }
  const board = getElement("board");
  board.className = "";
  board.style.setProperty("--line-count", String(rows.length));
  board.replaceChildren(...rows.map((cells) => createElement("div", { role: "row" }, ...cells)));

  const keypad = getElement("keypad");
  keypad.style.setProperty("--key-columns", String(Math.ceil(order / Math.ceil(order / (order > 14 ? 8 : 7)))));
  keypad.style.setProperty("--side-key-columns", String(Math.ceil(order / Math.ceil(order / (order > 14 ? 8 : 6)))));
  keypad.replaceChildren(
    ...level.palette.map((value, keyIndex) =>
      createElement(
        "button",
        { "data-value": value, "aria-label": level.symbols[value], "aria-keyshortcuts": keyNames[keyIndex] },
        createRune(level.symbols[value]),
        createElement("kbd", {}, keyNames[keyIndex]),
      ),
    ),
  );
}

/**
 * @param {Game} game
 * @param {number} index
 */
function getMarkedValues(game, index) {
  return game.level.palette.filter((value) => game.values[index] === blank && game.marks[index] & (1 << value));
}

/**
 * Returns the accessible name of a cell.
 * @param {Game} game
 * @param {number} index
 */
export function formatCellLabel(game, index) {
  const [row, column] = game.getCell(index);
  const { symbols } = game.level;
  const markedSymbols = getMarkedValues(game, index).map((value) => symbols[value]);
  return [
    getText("cell", row + 1, column + 1),
    symbols[game.values[index]] ?? getText("empty"),
    game.clues[index] !== blank && getText("clue"),
    game.hasClash(index) && getText("clash"),
    markedSymbols.length > 0 && `${getText("pencil")}: ${markedSymbols.join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {Set<number>} ruledOut
 */
function renderCellContent(game, index, ruledOut) {
  const { symbols, palette } = game.level;
  const value = game.values[index];
  const markedValues = getMarkedValues(game, index);
  const isRuledOut = (/** @type {number} */ candidate) => value === blank && ruledOut.has(index * game.order + candidate);
  const shownValues = palette.filter((other) => other === value || markedValues.includes(other) || isRuledOut(other));
  const face = /** @type {HTMLElement} */ (cellElements[index].firstChild);
  // Replacing unchanged content would restart its animation.
  const content = `${value} ${shownValues} ${shownValues.map(isRuledOut)}`;
  if (face.dataset.content === content) return;
  cellElements[index].classList.toggle("just-filled", face.dataset.content !== undefined && value !== blank);
  face.dataset.content = content;
  face.classList.toggle("marks", value === blank);
  face.style.setProperty("--mark-columns", String(Math.max(2, Math.ceil(Math.sqrt(shownValues.length)))));
  face.replaceChildren(...shownValues.map((shown) => createRune(symbols[shown], isRuledOut(shown) ? "ruled-out" : "")));
}

/**
 * @param {Game} game
 * @param {number} selectedIndex
 * @param {Highlights} highlights
 */
export function renderBoard(game, selectedIndex, { target, evidence = [], mistakes = [], ruledOut = [] }) {
  const peers = game.getPeers(selectedIndex);
  const ruledOutSet = new Set(ruledOut);
  cellElements.forEach((element, index) => {
    const value = game.values[index];
    renderCellContent(game, index, ruledOutSet);
    const classes = {
      clue: game.clues[index] !== blank,
      "in-line": peers.includes(index),
      "same-rune": value !== blank && value === game.values[selectedIndex],
      evidence: evidence.includes(index),
      clash: mistakes.includes(index) || game.hasClash(index),
      target: index === target,
    };
    for (const [name, isSet] of Object.entries(classes)) element.classList.toggle(name, isSet);
    element.tabIndex = index === selectedIndex ? 0 : -1;
    element.setAttribute("aria-selected", String(index === selectedIndex));
    element.setAttribute("aria-label", formatCellLabel(game, index));
  });
}

/**
 * @param {Game} game
 * @param {number} selectedIndex
 * @param {boolean} isPencilActive
 */
export function renderKeypad(game, selectedIndex, isPencilActive) {
  const keypad = getElement("keypad");
  keypad.classList.toggle("pencil", isPencilActive);
  game.level.palette.forEach((value, keyIndex) => {
    const button = keypad.children[keyIndex];
    button.classList.toggle("exhausted", game.values.filter((other) => other === value).length >= game.order);
    if (isPencilActive) button.setAttribute("aria-pressed", String(getMarkedValues(game, selectedIndex).includes(value)));
    else button.removeAttribute("aria-pressed");
  });
}
