// The state of a board. It is a function of the attempt's events, so replaying them restores it after a reload.

export const blank = -1;

/** @param {string} digits */
export function parseCells(digits) {
  return Array.from(digits, (digit) => (digit === "." ? blank : parseInt(digit, 32)));
}

export class Game {
  /**
   * @param {import("./types.js").Level} level
   * @param {import("./types.js").PlayEvent[]} events
   */
  constructor(level, events) {
    this.level = level;
    this.order = level.symbols.length;
    this.solution = parseCells(level.solution);
    this.clues = parseCells(level.clues);
    this.values = this.clues;
    /** A bit mask of values per cell. */
    this.marks = this.clues.map(() => 0);
    /** @type {{values: number[], marks: number[]}[]} */
    this.history = [];
    for (const event of events) this.applyEvent(event);
  }

  /**
   * @param {number} index
   * @returns {[number, number]} The row and the column.
   */
  getCell(index) {
    return [Math.floor(index / this.order), index % this.order];
  }

  /**
   * Returns the other cells in the row and the column of `index`.
   * @param {number} index
   */
  getPeers(index) {
    const [row, column] = this.getCell(index);
    return this.level.symbols
      .flatMap((_, line) => [row * this.order + line, line * this.order + column])
      .filter((peer) => peer !== index);
  }

  /**
   * Returns whether `event` changed the board.
   * @param {Omit<import("./types.js").PlayEvent, "ms">} event
   */
  applyEvent({ kind, cell, value = 0 }) {
    if (kind === "undo") {
      const previous = this.history.pop();
      Object.assign(this, previous);
      return previous !== undefined;
    }
    const index = cell ? cell[0] * this.order + cell[1] : blank;
    if (this.clues[index] !== blank) return false;
    const values = [...this.values];
    const marks = [...this.marks];
    if (kind === "fill") {
      values[index] = value;
      for (const peer of [index, ...this.getPeers(index)]) marks[peer] &= ~(1 << value);
    } else if (kind === "erase") {
      if (values[index] === blank) marks[index] = 0;
      values[index] = blank;
    } else if (kind === "mark" && values[index] === blank) {
      marks[index] ^= 1 << value;
    }
    if (values[index] === this.values[index] && marks.every((mask, other) => mask === this.marks[other])) return false;
    this.history.push({ values: this.values, marks: this.marks });
    Object.assign(this, { values, marks });
    return true;
  }

  /** @param {number} index */
  isCorrect(index) {
    return this.values[index] === this.solution[index];
  }

  isSolved() {
    return this.values.every((_, index) => this.isCorrect(index));
  }

  /** @param {number} index */
  hasClash(index) {
    const value = this.values[index];
    return value !== blank && this.getPeers(index).some((peer) => this.values[peer] === value);
  }

  findWrongCells() {
    return [...this.values.keys()].filter((index) => this.values[index] !== blank && !this.isCorrect(index));
  }
}
