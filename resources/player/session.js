// One attempt in progress: its board, its clock, its tutorial step and its hints.
import { blank, Game } from "./game.js";
import { isLatestVersion, saveAttempt } from "./store.js";

export class Session {
  /**
   * @param {import("./types.js").Level} level
   * @param {import("./types.js").StoredAttempt} stored
   */
  constructor(level, stored) {
    this.level = level;
    this.stored = stored;
    this.attempt = stored.attempt;
    this.game = new Game(level, this.attempt.events);
    this.elapsedMs = this.attempt.seconds * 1000;
    /** @type {number | undefined} Undefined while the clock is stopped. */
    this.clockStartMs = undefined;
    /** @type {Promise<import("./types.js").Hint[]> | undefined} */
    this.hints = undefined;
    this.setClockRunning(!document.hidden);
  }

  /**
   * Adds the time since the last call to the attempt, and saves the attempt.
   * @param {boolean} isRunning
   */
  setClockRunning(isRunning) {
    const nowMs = performance.now();
    this.elapsedMs += nowMs - (this.clockStartMs ?? nowMs);
    this.clockStartMs = isRunning && !this.attempt.completed ? nowMs : undefined;
    this.attempt.seconds = Math.round(this.elapsedMs) / 1000;
    if (isLatestVersion(this.stored)) saveAttempt(this.stored);
  }

  /**
   * Applies and logs an event, unless it has no effect. Returns whether it was logged.
   * @param {import("./types.js").PlayEvent["kind"]} kind
   * @param {number} [index]
   * @param {number} [value]
   */
  recordEvent(kind, index, value) {
    const event = { kind, cell: index === undefined ? undefined : this.game.getCell(index), value };
    if (this.attempt.completed || (kind !== "hint" && !this.game.applyEvent(event))) return false;
    const nowMs = performance.now();
    this.attempt.events.push({ ms: Math.round(this.elapsedMs + nowMs - (this.clockStartMs ?? nowMs)), ...event });
    this.attempt.completed = this.game.isSolved();
    this.setClockRunning(!document.hidden);
    return true;
  }

  /**
   * Returns the current tutorial step. A step whose move is already made is skipped. On a solved board, only a
   * tutorial that has a move for every blank continues.
   */
  getTutorialStep() {
    const { tutorial = [] } = this.level;
    const isGuided = (/** @type {number} */ clue, /** @type {number} */ index) =>
      clue !== blank || tutorial.some((step) => step.move === index);
    if (this.attempt.completed && !this.game.clues.every(isGuided)) return undefined;
    return tutorial
      .slice(this.stored.tutorialStepIndex)
      .find((step) => step.move === undefined || !this.game.isCorrect(step.move));
  }

  /** @param {import("./types.js").TutorialStep} step */
  finishTutorialStep(step) {
    this.stored.tutorialStepIndex = (this.level.tutorial ?? []).indexOf(step) + 1;
    this.setClockRunning(!document.hidden);
  }

  /**
   * Returns the first hint whose cell is not filled correctly. All cells that it depends on are then filled,
   * and other correct entries cannot invalidate a deduction.
   */
  async findHint() {
    if (!this.hints) {
      const bytes = Uint8Array.from(atob(this.level.hints), (character) => character.charCodeAt(0));
      this.hints = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
    }
    return (await this.hints).find((hint) => !this.game.isCorrect(hint.cell));
  }
}
