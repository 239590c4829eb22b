// Loads Pyodide from a host that has no type for .mjs, like stock nginx, or for .wasm.

import { loadPyodide as load } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const WASM = "application/wasm";
const { instantiateStreaming } = WebAssembly;

WebAssembly.instantiateStreaming = async (source, imports) => {
  let response = await source;
  // Only where it is needed, since a browser keeps no compiled code for a response that is remade.
  if (response.headers.get("Content-Type") !== WASM) {
    response = new Response(response.body, { headers: { "Content-Type": WASM } });
  }
  return instantiateStreaming(response, imports);
};

export const loadPyodide = (options) => load({ ...options, createPyodideModule });
