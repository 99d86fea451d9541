// Asking the worker for a move.

import { words } from "./words.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {Promise<never>} */
const failure = new Promise((_, reject) => {
  worker.addEventListener("error", () => reject(new Error(words.cannotThink)));
});

/**
 * @param {string} record
 * @param {number} level
 * @returns {Promise<string>}
 */
export function think(record, level) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ record, level }, [port2]);
  port1.start();
  const answer = new Promise((resolve) =>
    port1.addEventListener("message", ({ data }) => resolve(data)),
  );
  return Promise.race([answer, failure]).finally(() => port1.close());
}
