// Loads the library and then the rest of the page, or says why that failed.

import { byId } from "./dom.js";
import { showIcons } from "./icons.js";
import { chosenLanguage } from "./storage.js";
import { speak, words } from "./words.js";

byId("failure").replaceChildren();
showIcons();
speak([chosenLanguage(), ...navigator.languages]);

try {
  await import("./main.js");
  byId("loading").remove();
} catch (error) {
  byId("page").hidden = true;
  byId("failure").textContent = `${words.cannotLoad}\n(${String(error)})`;
  byId("failure").className = "failed";
  byId("reload").hidden = false;
  byId("reload").addEventListener("click", () => location.reload());
}

// Browsers allow this only over HTTPS and on the local machine, and the page works without it.
navigator.serviceWorker?.register("offline.js").catch(() => {});
