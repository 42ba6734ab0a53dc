// What PyScript takes for Pyodide's module. It gets the interpreter that python.js began to start earlier.
// @ts-expect-error: the build puts this file in place
export { version } from "../vendor/pyodide/pyodide.mjs";
export { loadPyodide } from "./python.js";
