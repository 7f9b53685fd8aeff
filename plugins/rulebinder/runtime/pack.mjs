/** Runs pack.py inside Pyodide: `node pack.mjs PYODIDE_FOLDER LOCK_FILE_JSON OUTPUT < JOB_JSON`. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, lockFileContents, output] = process.argv.slice(2);
try {
  const job = await text(process.stdin);
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  // A fixed hash seed makes the same bytecode every time.
  const pyodide = await loadPyodide({ indexURL: folder, lockFileContents, env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  pyodide.globals.get("pack")(job, "/bytecode.zip");
  writeFileSync(output, pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  // Node's own report would quote a line of minified Pyodide that is a megabyte long.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
