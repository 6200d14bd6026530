// The first screen: the recording notice, the log's buttons and the level list.
import { createElement, createIcon, createRune, createSvgElement, getElement, getText, pageData, showDialog, showToast } from "./dom.js";
import { blank, Game } from "./game.js";
import { formatLog, getAttempts, getLevelAttempts, isStorageAvailable, testerId } from "./store.js";

/** @typedef {import("./types.js").Level} Level */

/** @param {Level} level */
export function getLevelFragment(level) {
  return `#${new URLSearchParams({ level: level.id })}`;
}

/** @param {Game} game */
function createThumbnail(game) {
  const paths = { empty: "", filled: "", entered: "" };
  game.values.forEach((value, index) => {
    const [row, column] = game.getCell(index);
    const layer = value === blank ? "empty" : game.clues[index] === blank ? "entered" : "filled";
    paths[layer] += `M${column}.25 ${row}.25h.5v.5h-.5z`;
  });
  return createSvgElement(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${game.order} ${game.order}`, "aria-hidden": "true" },
    ...Object.entries(paths).map(([layer, path]) => createSvgElement("path", { class: layer, d: path })),
  );
}

/**
 * @param {Level} level
 * @param {import("./types.js").PlayEvent[]} events
 * @param {boolean} isSolved
 */
function createLevelItem(level, events, isSolved) {
  const status = isSolved ? getText("solved") : events.length > 0 && getText("started");
  const caption = createElement(
    "div",
    { class: "caption" },
    createElement("small", {}, [getText("level", level.number), status].filter(Boolean).join(" · ")),
    createElement("span", { dir: "auto", lang: pageData.language }, level.title),
  );
  const link = createElement("a", { href: getLevelFragment(level) }, createThumbnail(new Game(level, events)), caption);
  if (isSolved) link.append(createIcon("icon-check", "solved-icon"));
  return createElement("li", {}, link);
}

/** @param {Level} [previousLevel] Receives the focus. */
export function showHomeScreen(previousLevel) {
  const attempts = getAttempts();
  const chapters = getElement("chapters");
  chapters.replaceChildren();
  /** @type {Level | undefined} The first unsolved level from the one that was played last. */
  let nextLevel;
  let focusElement = getElement("heading");
  pageData.levels.forEach((level, index) => {
    if (index === 0 || level.chapter !== pageData.levels[index - 1].chapter) {
      const chapter = pageData.chapters?.find(({ id }) => id === level.chapter);
      if (chapter?.name) chapters.append(createElement("h2", { dir: "auto", lang: pageData.language }, chapter.name));
      chapters.append(createElement("ol"));
    }
    const levelAttempts = getLevelAttempts(level, attempts);
    const isSolved = levelAttempts.some(({ attempt }) => attempt.completed);
    const item = createLevelItem(level, levelAttempts.at(-1)?.attempt.events ?? [], isSolved);
    chapters.lastElementChild?.append(item);
    if (level.id === attempts.at(-1)?.attempt.level) nextLevel = undefined;
    if (!isSolved) nextLevel ??= level;
    if (level === previousLevel) focusElement = /** @type {HTMLElement} */ (item.firstChild);
  });

  const continueButton = getElement("continue");
  continueButton.hidden = !nextLevel;
  continueButton.textContent = getText(attempts.length > 0 ? "continue" : "play");
  continueButton.onclick = () => nextLevel && location.assign(getLevelFragment(nextLevel));
  getElement("storage-warning").hidden = isStorageAvailable;
  getElement("home").hidden = false;
  focusElement.focus({ preventScroll: !nextLevel });
}

/** @param {"json" | "txt"} suffix */
function createLogFile(suffix) {
  return new File([formatLog()], `playtest-${testerId}.${suffix}`, { type: suffix === "txt" ? "text/plain" : "application/json" });
}

function downloadLog() {
  const file = createLogFile("json");
  createElement("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

async function shareLog() {
  try {
    // Chromium refuses to share JSON files.
    await navigator.share({ files: [createLogFile("txt")] });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") downloadLog();
  }
}

async function copyLog() {
  try {
    await navigator.clipboard.writeText(formatLog());
    showToast(getText("copied"));
  } catch {
    // The clipboard is unavailable on a page that is served over plain HTTP.
    const textArea = /** @type {HTMLTextAreaElement} */ (getElement("log-text"));
    textArea.value = formatLog();
    showDialog("copy-dialog");
    textArea.select();
  }
}

export function initializeHomeScreen() {
  const { symbols, palette } = pageData.levels[0];
  getElement("emblem").append(...[0, 1, 2, 3].map((index) => createRune(symbols[palette[index % palette.length]])));
  getElement("heading").textContent = document.title = pageData.heading;
  getElement("share").hidden = !navigator.canShare?.({ files: [createLogFile("txt")] });
  getElement("download").addEventListener("click", downloadLog);
  getElement("share").addEventListener("click", shareLog);
  getElement("copy").addEventListener("click", copyLog);
}
