// Keeps the attempts in memory, and in localStorage when it is available. Each attempt has its own key, so
// two tabs do not overwrite each other's levels.
import { getText, pageData, showToast } from "./dom.js";

/** @typedef {import("./types.js").StoredAttempt} StoredAttempt */

const keyPrefix = `runegrid:${JSON.stringify(pageData.heading)}:`;
const attemptKeyPrefix = `${keyPrefix}attempt:`;
/** The limit of the log format. */
const maxEventCount = 10000;
/** An attempt without events is logged only if it lasted this long. */
const minIdleAttemptSeconds = 10;

/** @type {Map<string, StoredAttempt>} */
const storedAttempts = new Map();
export let isStorageAvailable = true;

/** @param {string} name */
export function readSetting(name) {
  try {
    return localStorage.getItem(keyPrefix + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writeSetting(name, value) {
  try {
    localStorage.setItem(keyPrefix + name, value);
  } catch {
    if (isStorageAvailable && storedAttempts.size > 0) showToast(getText("notSaved"));
    isStorageAvailable = false;
  }
}

function createRandomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 32).toString(32)).join("");
}

export const testerId = readSetting("tester") ?? createRandomId();
writeSetting("tester", testerId);

/** @param {string} key */
function loadAttempt(key) {
  if (!key.startsWith(attemptKeyPrefix)) return;
  try {
    /** @type {StoredAttempt} */
    const stored = JSON.parse(localStorage.getItem(key) ?? "");
    if (Array.isArray(stored.attempt.events)) storedAttempts.set(stored.attempt.id, stored);
  } catch {
    // A corrupt entry loses only its own attempt.
  }
}

try {
  Object.keys(localStorage).forEach(loadAttempt);
} catch {
  isStorageAvailable = false;
}
addEventListener("storage", (event) => loadAttempt(event.key ?? ""));

/** Returns all attempts, oldest first. */
export function getAttempts() {
  return [...storedAttempts.values()].sort((a, b) => a.sequenceNumber - b.sequenceNumber);
}

/**
 * Returns the attempts on the current board of `level`, oldest first.
 * @param {import("./types.js").Level} level
 * @param {StoredAttempt[]} attempts
 */
export function getLevelAttempts(level, attempts = getAttempts()) {
  return attempts.filter(({ attempt }) => attempt.level === level.id && attempt.boardHash === level.boardHash);
}

/**
 * @param {import("./types.js").Level} level
 * @returns {StoredAttempt}
 */
export function createAttempt(level) {
  const tutorial = level.tutorial?.length ? true : undefined;
  return {
    sequenceNumber: (getAttempts().at(-1)?.sequenceNumber ?? 0) + 1,
    tutorialStepIndex: 0,
    attempt: { id: createRandomId(), level: level.id, boardHash: level.boardHash, completed: false, seconds: 0, tutorial, events: [] },
  };
}

/**
 * Returns false if another tab has saved a newer version of `stored`.
 * @param {StoredAttempt} stored
 */
export function isLatestVersion(stored) {
  return (storedAttempts.get(stored.attempt.id) ?? stored) === stored;
}

/** @param {StoredAttempt} stored */
export function saveAttempt(stored) {
  storedAttempts.set(stored.attempt.id, stored);
  writeSetting(`attempt:${stored.attempt.id}`, JSON.stringify(stored));
}

export function formatLog() {
  const attempts = getAttempts()
    .map(({ attempt }) => ({ ...attempt, events: attempt.events.slice(0, maxEventCount) }))
    .filter((attempt) => attempt.events.length > 0 || attempt.seconds >= minIdleAttemptSeconds);
  return `${JSON.stringify({ format: "runegrid-playtest-log", version: 1, tester: testerId, attempts })}\n`;
}
