// Handing a task to a worker. Each has one to itself, so that a hint never delays the computer.

import { compiled } from "./library.js";
import { words } from "./words.js";

/** @typedef {typeof import("./worker.js").TASKS} Tasks */

/** @type {Worker[]} */
const idle = [];

/**
 * The signal ends the work at once, and rejects the promise with an `AbortError`.
 * @template {keyof Tasks} Task
 * @param {Task} task
 * @param {Parameters<Tasks[Task]>} values
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<string>}
 */
export function work(task, values, signal, onProgress) {
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const listening = new AbortController();
  const untilDone = { signal: listening.signal };
  return new Promise((resolve, reject) => {
    const fail = (/** @type {Error} */ error) => {
      listening.abort();
      worker.terminate();
      reject(error);
    };
    const hear = (/** @type {MessageEvent} */ { data }) => {
      if ("progress" in data) return onProgress?.(data.progress);
      if ("error" in data) return fail(new Error(data.error));
      listening.abort();
      idle.push(worker);
      resolve(data.result);
    };
    signal.addEventListener("abort", () => fail(signal.reason), untilDone);
    worker.addEventListener("error", () => fail(new Error(words.cannotThink)), untilDone);
    worker.addEventListener("message", hear, untilDone);
    worker.postMessage({ compiled, task, values }, []);
  });
}
