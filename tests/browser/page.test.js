import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { desktop, downloadLog, exportPage, generateLevel, getCellLabel, listBlanks, locateCell, openLevel } from "./support.js";
import { outputDirectory, phone, runOnPage, runRunegrid, sourceDirectory, tapEntry, writePack } from "./support.js";

const smallLevel = generateLevel("--group C4");
const largeLevel = generateLevel("--group D4 --phase introduce");

/** @param {string} filePath */
const readJsonFile = (filePath) => JSON.parse(readFileSync(filePath, "utf8"));

test("a tutorial and an order-8 level are played by touch, across a reload, and reach playtest-report", async () => {
  const [move, ...remainingBlanks] = listBlanks(smallLevel).reverse();
  const tutorial = [
    { text: "Look at <b>these</b>.", cells: [[0, 0], [1, 1]] },
    { text: "Fill this cell.", cells: [], move },
  ];
  const packPath = writePack([{ ...smallLevel, tutorial }, largeLevel]);
  await runOnPage(exportPage(packPath), phone, async (page) => {
    assert.match(await page.locator("#recording").innerText(), /records your moves/);
    await page.locator("#continue").tap();
    await page.getByText(tutorial[0].text).waitFor();
    assert.equal(await page.locator(".evidence").count(), 2);
    await page.locator("#message-action").tap();
    assert.equal(await locateCell(page, move).getAttribute("aria-selected"), "true");
    await tapEntry(page, smallLevel, move, (smallLevel.solution[move[0]][move[1]] + 1) % 4);
    assert.equal(await page.locator("#message-text").innerText(), tutorial[1].text);
    await tapEntry(page, smallLevel, move);
    assert.equal(await page.locator("#message-text").innerText(), smallLevel.subtitle);
    for (const cell of remainingBlanks) await tapEntry(page, smallLevel, cell);
    await page.locator("#next").tap();
    await page.getByText("Level 2", { exact: true }).last().waitFor();

    const blanks = listBlanks(largeLevel);
    const firstHalf = blanks.splice(0, blanks.length / 2);
    await tapEntry(page, largeLevel, firstHalf[0], (largeLevel.solution[firstHalf[0][0]][firstHalf[0][1]] + 1) % 8);
    for (const cell of firstHalf) await tapEntry(page, largeLevel, cell);
    await page.reload();
    for (const [row, column] of firstHalf)
      assert.equal(await getCellLabel(page, [row, column]), largeLevel.symbols[largeLevel.solution[row][column]]);
    for (const cell of blanks) await tapEntry(page, largeLevel, cell);
    assert.equal(await page.locator("#message-text").innerText(), "Solved");
    await page.locator("#next").tap();

    const logPath = await downloadLog(page);
    assert.equal(readJsonFile(logPath).attempts[0].tutorial, true);
    const schemaPath = path.join(sourceDirectory, "resources/schemas/playtest-log.schema.json");
    execFileSync("/usr/bin/python3", ["-W", "ignore", "-m", "jsonschema", "--instance", logPath, schemaPath]);
    /** @type {Record<string, number>[]} */
    const levels = JSON.parse(runRunegrid("playtest-report", packPath, logPath, logPath, "--json")).levels;
    assert.deepEqual(
      levels.map((level) => [level.attemptCount, level.completionCount, level.mistakeCount, level.medianSeconds > 0]),
      [
        [1, 1, 1, true],
        [1, 1, 1, true],
      ],
    );
  });
});

test("a solved board ends a tutorial whose last step was not confirmed", async () => {
  const tutorial = [{ text: "Fill in the rest.", cells: [] }];
  await runOnPage(exportPage(writePack([{ ...smallLevel, tutorial }])), phone, async (page) => {
    await openLevel(page, 0);
    for (const cell of listBlanks(smallLevel)) await tapEntry(page, smallLevel, cell);
    assert.equal(await page.locator("#message-text").innerText(), "Solved");
  });
});

test("the keyboard fills, marks, erases and undoes, and clashes are announced", async () => {
  await runOnPage(exportPage(writePack([largeLevel])), desktop, async (page) => {
    await openLevel(page, 0);
    const [row, column] = listBlanks(largeLevel).filter((cell) => cell[0] > 0 && cell[1] > 0)[0];
    const keySymbols = await page.locator("#keypad button").evaluateAll((keys) => keys.map((key) => key.ariaLabel));
    const clashingSymbol = largeLevel.symbols[Number(largeLevel.clues[row].find((value) => value !== null))];
    await locateCell(page, [row - 1, column - 1]).click();
    const expectLabelAfter = async (/** @type {string[]} */ keys, /** @type {string} */ expectedLabel) => {
      for (const key of keys) await page.keyboard.press(key);
      assert.equal(await getCellLabel(page, [row, column]), expectedLabel);
    };
    await expectLabelAfter(["ArrowDown", "ArrowRight", ".", "1", "2", "3", "2"], `empty, Pencil: ${keySymbols[0]}, ${keySymbols[2]}`);
    await expectLabelAfter(["Delete"], "empty");
    await expectLabelAfter([".", String(keySymbols.indexOf(clashingSymbol) + 1)], `${clashingSymbol}, repeated in its row or column`);
    await expectLabelAfter(["Control+z", "Control+z"], `empty, Pencil: ${keySymbols[0]}, ${keySymbols[2]}`);
    await page.keyboard.press("Escape");
    /** @type {{kind: string}[]} */
    const events = readJsonFile(await downloadLog(page)).attempts[0].events;
    assert.equal(events.map(({ kind }) => kind).join(" "), "mark mark mark mark erase fill undo undo");
  });
});

test("hints report a wrong entry first, and then finish a board that was filled out of order", async () => {
  const level = generateLevel("--group S3 --rules group --tier patterns --phase challenge");
  await runOnPage(exportPage(writePack([level])), phone, async (page) => {
    await openLevel(page, 0);
    assert.equal(await page.getByRole("rowheader").count(), 6);
    const [wrongCell, ...blanks] = listBlanks(level);
    const filledCells = blanks.filter((_, index) => index % 3 === 0);
    for (const cell of filledCells) await tapEntry(page, level, cell);
    await tapEntry(page, level, wrongCell, (level.solution[wrongCell[0]][wrongCell[1]] + 1) % 6);
    await page.locator("#hint").tap();
    await page.locator("#message-action").getByText("Erase").tap();
    assert.equal(await getCellLabel(page, wrongCell), "empty");

    for (let count = blanks.length + 1 - filledCells.length; count > 0; --count) {
      await page.locator("#hint").tap();
      const label = String(await page.locator("#board .target[role=gridcell]").getAttribute("aria-label"));
      assert.match(label, /empty$/);
      const text = String(await page.locator("#message-text").textContent());
      assert.match(text, /What goes in the marked cell\?$/);
      assert.doesNotMatch(text, /r\d+c\d+|\{/);
      assert.equal(await page.locator(".evidence[aria-label$=empty]:not(.target)").count(), 0, text);
      await page.locator("#message-action").tap();
    }
    assert.equal(await page.locator("#message-text").innerText(), "Solved");
  });
});

test("order 12 fits a 360 × 640 screen", async () => {
  const levels = [generateLevel("--group D6"), generateLevel("--group A4 --rules group")];
  await runOnPage(exportPage(writePack(levels)), phone, async (page) => {
    for (const index of levels.keys()) {
      await openLevel(page, index);
      const boxes = await page.locator("[role=gridcell], #keypad button, #tools button").evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect()));
      assert.equal(boxes.length, 144 + 12 + 4);
      assert.deepEqual(boxes.filter((box) => box.width < 24 || box.left < 0 || box.right > 360 || box.bottom > 640), []);
      assert.equal(await page.locator("#stage").evaluate((stage) => stage.scrollHeight - stage.clientHeight), 0);
      await page.locator("#back").tap();
    }
  });
});

test("progress is dropped only for a level whose board changed", async () => {
  await runOnPage(exportPage(writePack([smallLevel, smallLevel])), phone, async (page) => {
    for (const index of [0, 1]) {
      await openLevel(page, index);
      await tapEntry(page, smallLevel, listBlanks(smallLevel)[0]);
      await page.locator("#back").tap();
    }
    const packPath = writePack([{ ...smallLevel, title: "Renamed" }, generateLevel("--group C4 --seed 2")]);
    exportPage(packPath);
    await page.reload();
    assert.deepEqual(await page.locator("#chapters small").allInnerTexts(), ["Level 1 · Started", "Level 2"]);
    const report = JSON.parse(runRunegrid("playtest-report", packPath, await downloadLog(page), "--json"));
    assert.deepEqual([report.attemptCount, report.setAside.boardChanged], [1, 1]);
  });
});

test("the page plays and copies its log without storage or a clipboard", async () => {
  const disableStorage = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  };
  const play = async (/** @type {import("playwright-core").Page} */ page) => {
    assert.match(await page.locator("#recording").innerText(), /cannot save/);
    await openLevel(page, 0);
    for (const cell of listBlanks(smallLevel)) await tapEntry(page, smallLevel, cell);
    await page.locator("#next").tap();
    await page.locator("#copy").tap();
    assert.equal(JSON.parse(await page.locator("#log-text").inputValue()).attempts[0].completed, true);
  };
  await runOnPage(exportPage(writePack([smallLevel])), phone, play, disableStorage);
});

test("the clock stops while the page is hidden or shows the level list", async () => {
  const installManualClock = () => {
    performance.now = () => Number(document.documentElement?.dataset.now ?? 0);
  };
  const play = async (/** @type {import("playwright-core").Page} */ page) => {
    const setTime = (/** @type {number} */ milliseconds, isHidden = false) =>
      page.evaluate(
        ([now, value]) => {
          document.documentElement.dataset.now = String(now);
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        },
        [milliseconds, isHidden],
      );
    await openLevel(page, 0);
    await setTime(2000, true);
    await setTime(60000);
    await setTime(61000);
    await page.locator("#back").tap();
    await page.locator("#home").waitFor();
    await setTime(90000);
    await openLevel(page, 0);
    await setTime(90500);
    await tapEntry(page, smallLevel, listBlanks(smallLevel)[0]);
    await page.locator("#back").tap();
    const [attempt] = readJsonFile(await downloadLog(page)).attempts;
    assert.deepEqual([attempt.seconds, attempt.events[0].ms], [3.5, 3500]);
  };
  await runOnPage(exportPage(writePack([smallLevel])), phone, play, installManualClock);
});

test("titles and symbols stay text", async () => {
  const titles = ["</script><script>throw 1</script>", "<!--<script> %1 %4 $& {0}", "<img src=x> &amp; \u2028 שלום 🌙"];
  const symbols = ["<b>", "__proto__", "a&b", "{1}"];
  const packPaths = [writePack(titles.map((title) => ({ ...smallLevel, title, subtitle: title, symbols })))];
  if (process.env.RUNEGRID_REFERENCE_DIR) packPaths.push(path.join(process.env.RUNEGRID_REFERENCE_DIR, "cases/packs/scripts.json"));
  for (const packPath of packPaths) {
    await runOnPage(exportPage(packPath, "--heading", titles[0]), phone, async (page) => {
      /** @type {import("./support.js").PackLevel[]} */
      const levels = readJsonFile(packPath).levels;
      assert.equal(await page.title(), titles[0]);
      assert.deepEqual(await page.locator(".caption span").allTextContents(), levels.map(({ title }) => title));
      for (const [index, level] of levels.entries()) {
        await openLevel(page, index);
        assert.deepEqual(await page.locator("#title, #message-text").allTextContents(), [level.title, level.subtitle]);
        await tapEntry(page, level, listBlanks(level)[0]);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        await page.locator("#back").tap();
      }
    });
  }
});

test("the page has the project's chapters, language and runes", async () => {
  const writeFile = (/** @type {string} */ name, /** @type {string} */ content) => {
    writeFileSync(path.join(outputDirectory, name), content);
    return path.join(outputDirectory, name);
  };
  const projectPath = path.join(outputDirectory, "game.runegrid");
  runRunegrid("new", projectPath, "--levels", "1-20");
  const pack = JSON.parse(runRunegrid("export", projectPath));
  runRunegrid("import", projectPath, writeFile("german.csv", `id,title:de\n${pack.levels[0].id},Erstes Licht\n`));
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>';
  runRunegrid("runes", projectPath, "--add", writeFile("Sun.svg", svg));
  await runOnPage(exportPage(projectPath, "--language", "de"), phone, async (page) => {
    /** @type {{name: string}[]} */
    const chapters = pack.chapters;
    assert.deepEqual(await page.locator("#chapters h2").allTextContents(), chapters.map(({ name }) => name));
    assert.equal(await page.locator("#symbols image").count(), 1);
    await openLevel(page, 0);
    assert.equal(await page.locator("#title").innerText(), "Erstes Licht");
    await page.getByRole("button", { name: "Tipp" }).tap();
    await page.getByText("In die markierte Zelle passt nur").waitFor();
  });
});

test("every language has all of the interface text", () => {
  /** @type {Record<string, Record<string, string>>} */
  const languages = readJsonFile(path.join(sourceDirectory, "resources/player/text.json"));
  const listPlaceholders = (/** @type {Record<string, string>} */ texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/\{\d\}/g)]);
  for (const texts of Object.values(languages)) assert.deepEqual(listPlaceholders(texts), listPlaceholders(languages.en));
});
