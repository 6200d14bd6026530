// Exports pages with the built command line, and plays them in the Chromium on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, any> & {solution: number[][], clues: (number | null)[][], symbols: string[]}} PackLevel */

export const sourceDirectory = fileURLToPath(new URL("../..", import.meta.url));
export const outputDirectory = mkdtempSync(path.join(tmpdir(), "runegrid-"));
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const executablePath = (process.env.PATH ?? "")
  .split(path.delimiter)
  .map((directory) => path.join(directory, "chromium"))
  .find(existsSync);
assert.ok(executablePath, "chromium is not on PATH; tests/run installs it");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(outputDirectory, { recursive: true });
});

/** @param {...string} commandArguments */
export function runRunegrid(...commandArguments) {
  const program = process.env.RUNEGRID_PROGRAM ?? path.join(sourceDirectory, "build/bin/runegrid");
  return execFileSync(program, commandArguments, { encoding: "utf8" });
}

/**
 * @param {string} options Separated by spaces.
 * @returns {PackLevel}
 */
export function generateLevel(options) {
  return JSON.parse(runRunegrid("generate", ...options.split(" "))).levels[0];
}

/**
 * Writes a pack whose levels have the IDs level-1, level-2 and so on, and returns its path.
 * @param {PackLevel[]} levels
 */
export function writePack(levels) {
  const packPath = path.join(outputDirectory, "pack.json");
  const numberedLevels = levels.map((level, index) => ({ ...level, number: index + 1, id: `level-${index + 1}` }));
  writeFileSync(packPath, JSON.stringify({ format: "runegrid-pack", version: 1, effortUnit: "seconds", levels: numberedLevels }));
  return packPath;
}

/**
 * Returns the URL of the page, which is the same for every call.
 * @param {string} projectPath
 * @param {...string} options
 */
export function exportPage(projectPath, ...options) {
  const pagePath = path.join(outputDirectory, "page.html");
  runRunegrid("export", projectPath, "--format", "html", "-o", pagePath, ...options);
  return pathToFileURL(pagePath).href;
}

/**
 * Runs `play` in a new browser profile. Fails if the page logs an error or requests anything but itself.
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} play
 * @param {() => void} [initScript] Runs in the page before its own script.
 */
export async function runOnPage(url, options, play, initScript) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...options });
  context.setDefaultTimeout(120000);
  /** @type {string[]} */
  const problems = [];
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("request", (request) => /^(file:.*\/page\.html|data:|blob:)/.test(request.url()) || problems.push(request.url()));
  if (initScript) await context.addInitScript(initScript);
  const page = await context.newPage();
  try {
    await page.goto(url);
    await play(page);
  } finally {
    await context.close();
    assert.deepEqual(problems, []);
  }
}

/**
 * Returns the row and the column of each blank.
 * @param {PackLevel} level
 */
export function listBlanks(level) {
  return level.clues.flatMap((values, row) => values.flatMap((value, column) => (value === null ? [[row, column]] : [])));
}

/**
 * @param {Page} page
 * @param {number[]} cell
 */
export function locateCell(page, [row, column]) {
  return page.locator(`[role=gridcell][aria-label^="Row ${row + 1}, column ${column + 1},"]`);
}

/**
 * Returns the accessible name of a cell, without its coordinates.
 * @param {Page} page
 * @param {number[]} cell
 */
export async function getCellLabel(page, cell) {
  return (await locateCell(page, cell).getAttribute("aria-label"))?.replace(/^Row \d+, column \d+, /, "");
}

/**
 * Taps `cell`, and then the key of `value`.
 * @param {Page} page
 * @param {PackLevel} level
 * @param {number[]} cell
 */
export async function tapEntry(page, level, cell, value = level.solution[cell[0]][cell[1]]) {
  await locateCell(page, cell).tap();
  await page.locator(`#keypad [aria-label="${level.symbols[value]}"]`).tap();
}

/**
 * Opens a level from the level list.
 * @param {Page} page
 * @param {number} index
 */
export async function openLevel(page, index) {
  await page.locator("#chapters a").nth(index).click();
  await page.locator("#play").waitFor();
}

/**
 * Returns the path of the downloaded file. The level list must be visible.
 * @param {Page} page
 */
export async function downloadLog(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  const logPath = path.join(outputDirectory, download.suggestedFilename());
  await download.saveAs(logPath);
  return logPath;
}
