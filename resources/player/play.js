// The play screen: input, and the message above the board.
import { buildBoard, cellElements, formatCellLabel, keyNames, renderBoard, renderKeypad } from "./board.js";
import { createElement, createRune, getElement, getText, pageData, showDialog } from "./dom.js";
import { blank } from "./game.js";
import { Session } from "./session.js";
import { createAttempt, getLevelAttempts, isLatestVersion } from "./store.js";

/**
 * @typedef {object} Message
 * @property {"subtitle" | "tutorial" | "hint" | "solved"} kind
 * @property {(Node | string)[]} content
 * @property {import("./board.js").Highlights} [highlights]
 * @property {{label: string, run: () => void}} [action]
 */

/** @type {Session} Defined while the play screen is visible. */
let session;
let selectedIndex = 0;
let isPencilActive = false;
/** @type {Message | undefined} Cleared by the next move. */
let hintMessage;

const isPlaying = () => !getElement("play").hidden;
const getNextLevel = () => pageData.levels[pageData.levels.indexOf(session.level) + 1];

/** @returns {Message} */
function getMessage() {
  const { game, level, attempt } = session;
  const step = session.getTutorialStep();
  if (hintMessage) return hintMessage;
  if (!attempt.completed && !game.values.includes(blank)) return { kind: "hint", content: [getText("notSolved")] };
  if (step) {
    const run = () => {
      session.finishTutorialStep(step);
      selectTutorialMove();
      renderPlayScreen();
    };
    const action = step.move === undefined ? { label: getText("next"), run } : undefined;
    return { kind: "tutorial", content: [step.text], highlights: { target: step.move, evidence: step.cells }, action };
  }
  if (attempt.completed) return { kind: "solved", content: [getText("solved")] };
  return { kind: "subtitle", content: [level.subtitle || getText("latinRules")] };
}

function renderPlayScreen() {
  const { game, attempt } = session;
  const message = getMessage();
  const messageText = getElement("message-text");
  // Replacing unchanged text would make a screen reader repeat it.
  if (messageText.textContent !== message.content.map((part) => (typeof part === "string" ? part : part.textContent)).join("")) {
    messageText.replaceChildren(...message.content);
    messageText.scrollTop = 0;
  }
  messageText.lang = ["subtitle", "tutorial"].includes(message.kind) ? pageData.language : pageData.textLanguage;
  getElement("message").dataset.kind = message.kind;
  const actionButton = getElement("message-action");
  if (!message.action && document.activeElement === actionButton) cellElements[selectedIndex].focus();
  actionButton.hidden = !message.action;
  actionButton.textContent = message.action?.label ?? "";
  actionButton.onclick = message.action?.run ?? null;

  renderBoard(game, selectedIndex, message.highlights ?? {});
  renderKeypad(game, selectedIndex, isPencilActive);
  getElement("board").classList.toggle("numbered", message.kind === "hint" || message.kind === "tutorial");
  for (const id of ["board", "controls"]) getElement(id).classList.toggle("solved", attempt.completed);
  getElement("pencil").setAttribute("aria-pressed", String(isPencilActive));
  getElement("undo").toggleAttribute("disabled", game.history.length === 0);
}

function selectTutorialMove() {
  selectedIndex = session.getTutorialStep()?.move ?? selectedIndex;
}

/** @param {number} index */
function selectCell(index) {
  selectedIndex = index;
  renderPlayScreen();
  cellElements[index].focus();
}

/**
 * @param {"fill" | "erase" | "mark" | "undo"} kind
 * @param {number} [value]
 */
function makeMove(kind, value) {
  const previousStep = session.getTutorialStep();
  if (!session.recordEvent(kind, kind === "undo" ? undefined : selectedIndex, value)) return;
  hintMessage = undefined;
  getElement("announcement").textContent = kind === "undo" ? getText("undo") : formatCellLabel(session.game, selectedIndex);
  if (session.getTutorialStep() !== previousStep) selectTutorialMove();
  renderPlayScreen();
  if (session.attempt.completed) {
    getElement("board").classList.add("just-solved");
    getElement("next").focus();
  }
}

/** @param {string} text Its rune placeholders are replaced with runes. */
function formatHintText(text) {
  return text.split(/(\{\d+\})/).map((part) => {
    if (!part.startsWith("{")) return part;
    const symbol = session.level.symbols[Number(part.slice(1, -1))];
    return createElement("b", {}, createRune(symbol), symbol);
  });
}

/** Shows a wrong entry if there is one, and otherwise the next deduction. A second request applies it. */
async function requestHint() {
  const requestingSession = session;
  const hint = await session.findHint();
  if (!hint || session !== requestingSession) return;
  if (hintMessage) return hintMessage.action?.run();
  const { game } = session;
  const mistakes = game.findWrongCells();
  const target = mistakes[0] ?? hint.cell;
  const run = () => {
    selectedIndex = target;
    if (mistakes.length > 0) makeMove("erase");
    else makeMove("fill", game.solution[target]);
  };
  if (mistakes.length > 0) {
    const action = { label: getText("erase"), run };
    hintMessage = { kind: "hint", content: [getText("mistake")], highlights: { target, mistakes: [target] }, action };
  } else {
    const text = hint.text ?? getText("deduction");
    const highlights = { target, evidence: hint.evidence, ruledOut: hint.ruledOut };
    hintMessage = { kind: "hint", content: formatHintText(text), highlights, action: { label: getText("fill"), run } };
  }
  session.recordEvent("hint", target);
  selectCell(target);
}

function togglePencil() {
  isPencilActive = !isPencilActive;
  renderPlayScreen();
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  if (!isPlaying() || document.querySelector("dialog[open]") || event.altKey) return;
  const { order, level } = session.game;
  const [row, column] = session.game.getCell(selectedIndex);
  const clamp = (/** @type {number} */ line) => Math.max(0, Math.min(order - 1, line));
  const moveSelection = (/** @type {number} */ rowOffset, /** @type {number} */ columnOffset) => () =>
    selectCell(clamp(row + rowOffset) * order + clamp(column + columnOffset));
  /** @type {Record<string, () => void>} */
  const commands = {
    ARROWUP: moveSelection(-1, 0),
    ARROWDOWN: moveSelection(1, 0),
    ARROWLEFT: moveSelection(0, -1),
    ARROWRIGHT: moveSelection(0, 1),
    HOME: moveSelection(0, -order),
    END: moveSelection(0, order),
    DELETE: () => makeMove("erase"),
    BACKSPACE: () => makeMove("erase"),
    ESCAPE: () => getElement("back").click(),
    "CONTROL+Z": () => makeMove("undo"),
    ".": togglePencil,
    "?": requestHint,
  };
  level.palette.forEach((value, keyIndex) => {
    commands[keyNames[keyIndex]] = () => makeMove(isPencilActive ? "mark" : "fill", value);
  });
  const command = commands[(event.ctrlKey || event.metaKey ? "CONTROL+" : "") + event.key.toUpperCase()];
  if (!command) return;
  event.preventDefault();
  command();
}

/**
 * Resumes the latest attempt on `level`, or starts one if there is none or `shouldRestart` is true.
 * @param {import("./types.js").Level} level
 */
export function showPlayScreen(level, shouldRestart = false) {
  hidePlayScreen();
  session = new Session(level, (!shouldRestart && getLevelAttempts(level).at(-1)) || createAttempt(level));
  selectedIndex = Math.max(0, session.game.values.indexOf(blank));
  isPencilActive = false;
  hintMessage = undefined;
  selectTutorialMove();
  getElement("level-number").textContent = getText("level", level.number);
  getElement("title").textContent = getElement("title").title = level.title;
  getElement("extra-rules").textContent = level.rules === "latin" ? "" : getText(`${level.rules}Rules`);
  getElement("next").textContent = getText(getNextLevel() ? "nextLevel" : "levels");
  getElement("play").hidden = false;
  buildBoard(session.game);
  renderPlayScreen();
  getElement("title").focus();
}

export function hidePlayScreen() {
  if (isPlaying()) session.setClockRunning(false);
  getElement("play").hidden = true;
}

/** @param {(level?: import("./types.js").Level) => void} navigate Without a level, shows the level list. */
export function initializePlayScreen(navigate) {
  const clickHandlers = {
    back: () => navigate(),
    next: () => navigate(getNextLevel()),
    help: () => showDialog("help-dialog"),
    restart: () => showDialog("restart-dialog"),
    "confirm-restart": () => showPlayScreen(session.level, true),
    undo: () => makeMove("undo"),
    erase: () => makeMove("erase"),
    pencil: togglePencil,
    hint: requestHint,
  };
  for (const [id, handler] of Object.entries(clickHandlers)) getElement(id).addEventListener("click", handler);

  const findTargetNumber = (/** @type {Event} */ event, /** @type {string} */ attribute) =>
    Number(/** @type {Element} */ (event.target).closest(`[${attribute}]`)?.getAttribute(attribute) ?? blank);
  getElement("board").addEventListener("click", (event) => {
    const index = findTargetNumber(event, "data-index");
    if (index !== blank) selectCell(index);
  });
  for (const type of ["click", "contextmenu"]) {
    getElement("keypad").addEventListener(type, (event) => {
      const value = findTargetNumber(event, "data-value");
      if (value === blank) return;
      event.preventDefault();
      makeMove(isPencilActive !== (type === "contextmenu") ? "mark" : "fill", value);
    });
  }
  addEventListener("keydown", handleKey);
  document.addEventListener("visibilitychange", () => isPlaying() && session.setClockRunning(!document.hidden));
  addEventListener("pagehide", () => isPlaying() && session.setClockRunning(false));
  addEventListener("storage", () => {
    // Another tab has continued this attempt.
    if (isPlaying() && !isLatestVersion(session.stored)) showPlayScreen(session.level);
  });
}
