// Long work runs here, so that the page never freezes.

import { choose, hint, initSync, read_file, review } from "./pkg/deskovky_web.js";

export const TASKS = {
  choose,
  hint,
  read_file,
  review: (/** @type {string} */ record, /** @type {string} */ language) =>
    review(record, language, (/** @type {number} */ progress) => postMessage({ progress })),
};

addEventListener("message", ({ data: { compiled, task, values } }) => {
  try {
    initSync({ module: compiled });
    postMessage({ result: Reflect.get(TASKS, task)(...values) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
