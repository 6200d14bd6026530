// Generates types from the pack schema with the command in docs/shipping.md, and loads real packs with them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const sourceDirectory = fileURLToPath(new URL("../..", import.meta.url));
const outputDirectory = mkdtempSync(path.join(tmpdir(), "runegrid-"));
after(() => rmSync(outputDirectory, { recursive: true }));

/**
 * @param {string} name A program in tests/node_modules.
 * @param {string[]} toolArguments
 */
function runTool(name, toolArguments) {
  const program = path.join(sourceDirectory, "tests/node_modules/.bin", name);
  execFileSync(program, toolArguments, { cwd: sourceDirectory, stdio: "inherit" });
}

/** @param {...string} commandArguments */
function runRunegrid(...commandArguments) {
  const program = process.env.RUNEGRID_PROGRAM ?? path.join(sourceDirectory, "build/bin/runegrid");
  return execFileSync(program, commandArguments, { cwd: outputDirectory, encoding: "utf8", stdio: "pipe" });
}

/**
 * Returns the generated source code.
 * @param {string} fileName Its suffix selects the language.
 */
function generateTypes(fileName) {
  const manual = readFileSync(path.join(sourceDirectory, "docs/shipping.md"), "utf8");
  const command = manual.match(/^npx quicktype (.*) -o \S+$/m);
  assert.ok(command, "docs/shipping.md has no quicktype command");
  runTool("quicktype", [...command[1].split(" "), "-o", path.join(outputDirectory, fileName)]);
  return readFileSync(path.join(outputDirectory, fileName), "utf8");
}

test("the generated TypeScript compiles and loads real packs", () => {
  assert.match(generateTypes("Pack.ts"), /clues:\s+Array<Array<number \| null>>;/);
  const gamePath = path.join(outputDirectory, "game.ts");
  writeFileSync(
    gamePath,
    `import { Convert, Level } from "./Pack";
     export const loadLevels = (json: string): Level[] => Convert.toPack(json).levels;
     export const getGermanTitle = (level: Level): string => level.translations?.de.title ?? level.title;
     export const getProgressKey = (level: Level): string => level.id + "/" + level.boardHash;`,
  );
  runTool("tsc", ["--strict", "--lib", "es2020", "--module", "commonjs", gamePath]);
  const game = createRequire(import.meta.url)(path.join(outputDirectory, "game.js"));

  runRunegrid("new", "game.runegrid", "--levels", "1-12");
  const [first] = game.loadLevels(runRunegrid("export", "game.runegrid"));
  writeFileSync(path.join(outputDirectory, "text.csv"), `id,title:de\n${first.id},Anfang\n`);
  runRunegrid("import", "game.runegrid", "text.csv");
  const pack = runRunegrid("export", "game.runegrid");
  const levels = game.loadLevels(pack);
  assert.equal(levels.length, 12);
  assert.equal(game.getGermanTitle(levels[0]), "Anfang");
  assert.match(game.getProgressKey(levels[0]), /^\w+\/[0-9a-f]{16}$/);
  assert.deepEqual(levels[11].clues, JSON.parse(pack).levels[11].clues);

  const releasedPack = readFileSync(path.join(sourceDirectory, "tests/fixtures/format1-pack.json"), "utf8");
  assert.equal(game.loadLevels(releasedPack).length, 6);
  assert.equal(game.loadLevels(runRunegrid("generate", "--levels", "20", "--trace"))[0].trace.length > 0, true);
  assert.throws(() => game.loadLevels(pack.replace('"rules": "', '"rules": "x')), /rules/);
});

test("the generated Swift and C# have a type for every key", () => {
  const swift = generateTypes("Pack.swift");
  assert.match(swift, /let clues: \[\[Int\?\]\]/);
  assert.doesNotMatch(swift, /JSONAny/);
  const csharp = generateTypes("Pack.cs");
  assert.match(csharp, /public long\?\[\]\[\] Clues/);
  assert.doesNotMatch(csharp, /public (object|dynamic)\S* \w+ \{/);
});
