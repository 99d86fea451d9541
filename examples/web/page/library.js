// The library, once it is ready for use.

import init from "./pkg/deskovky_web.js";

const response = await fetch(new URL("pkg/deskovky_web_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`${response.url}: ${response.status}`);

/** The workers get this, and need not compile it again. */
export const compiled = await WebAssembly.compile(await response.arrayBuffer());
await init({ module_or_path: compiled });

export { Puzzle, Session, catalogue, figures } from "./pkg/deskovky_web.js";
