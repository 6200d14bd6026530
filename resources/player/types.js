// The data that the export embeds in the page, and the playtest log. This module is not part of the page.
// A cell index is row * order + column.

/**
 * @typedef {object} PageData
 * @property {string} heading Also the namespace of the stored progress.
 * @property {string} language The language of the titles and tutorials.
 * @property {string} textLanguage The language of `text`.
 * @property {Record<string, string>} text One language of text.json.
 * @property {Record<string, Rune>} runes By symbol.
 * @property {Record<string, Record<string, string>>} [colors] CSS variables, by theme.
 * @property {{id: string, name: string}[]} [chapters]
 * @property {string} [startLevel] The ID of the level to open instead of the level list.
 * @property {Level[]} levels
 */

/**
 * Either SVG path data in a 24 × 24 box, or an image.
 * @typedef {object} Rune
 * @property {string} [line]
 * @property {string} [shaded]
 * @property {string} [solid]
 * @property {string} [image] A data: URL.
 * @property {string} [mask] A data: URL of a white shape, which is filled with the rune color.
 */

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {number} number
 * @property {string} boardHash
 * @property {string} title
 * @property {string} subtitle
 * @property {string} [chapter]
 * @property {"latin" | "assisted" | "group"} rules
 * @property {string[]} symbols By value.
 * @property {number[]} palette The values in keypad order.
 * @property {string} solution One base-32 digit per cell.
 * @property {string} clues Like `solution`, with "." for a blank.
 * @property {TutorialStep[]} [tutorial]
 * @property {string} hints A Hint[] as JSON, compressed with zlib and encoded as base64.
 */

/**
 * @typedef {object} TutorialStep
 * @property {string} text
 * @property {number[]} cells
 * @property {number} [move] The cell to fill before the next step.
 */

/**
 * Valid once the cells of all earlier hints are filled.
 * @typedef {object} Hint
 * @property {number} cell
 * @property {string} [text] "{3}" stands for the rune of value 3.
 * @property {number[]} evidence
 * @property {number[]} [ruledOut] Each is cell index * order + value.
 */

/**
 * @typedef {object} PlayEvent
 * @property {number} ms
 * @property {"fill" | "erase" | "mark" | "hint" | "undo"} kind
 * @property {[number, number]} [cell]
 * @property {number} [value]
 */

/**
 * @typedef {object} Attempt
 * @property {string} id
 * @property {string} level
 * @property {string} boardHash
 * @property {boolean} completed
 * @property {number} seconds
 * @property {boolean} [tutorial]
 * @property {PlayEvent[]} events
 */

/**
 * @typedef {object} StoredAttempt
 * @property {number} sequenceNumber Orders the attempts of a tester.
 * @property {number} tutorialStepIndex
 * @property {Attempt} attempt
 */

export {};
