// One process for all the tests, so that the browser starts once.

export * from "./playing.js";
export * from "./keeping.js";
export * from "./controls.js";
export * from "./setup.js";
export * from "./records.js";
