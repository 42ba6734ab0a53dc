// Runs precompile.py in Pyodide: node run.mjs PYODIDE_FOLDER LIBRARY_ZIP INPUT_ZIP OUTPUT_ZIP OPTIMIZE
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, input, output, optimize] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // The site has no sources for a traceback to underline, so the bytecode needs no columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
  pyodide.FS.writeFile("input.zip", readFileSync(input));
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  pyodide.globals.get("precompile")("input.zip", "output.zip", Number(optimize));
  writeFileSync(output, pyodide.FS.readFile("output.zip"));
} catch (error) {
  console.error(error.message); // left uncaught, it would print a megabyte-long line of Pyodide
  process.exit(1);
}
