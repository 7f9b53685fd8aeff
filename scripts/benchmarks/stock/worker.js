/** What the cold start is compared with: Pyodide as it comes, importing what an engine like ours would. */

const { loadPyodide } = await import(new URL("../pyodide/pyodide.mjs", location.href).href);
const pyodide = await loadPyodide();
pyodide.runPython("import json, re, dataclasses, enum, unicodedata, difflib, csv, xml.etree.ElementTree");
postMessage("ready");

export {};
