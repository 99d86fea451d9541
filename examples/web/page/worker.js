// The computer thinks here, so that the page never freezes.

import init, { choose } from "./pkg/deskovky_web.js";

const ready = init();

addEventListener(
  "message",
  (/** @type {MessageEvent<{record: string, level: number}>} */ { data, ports }) => {
    ready.then(() => ports[0]?.postMessage(choose(data.record, data.level))).catch(reportError);
  },
);
