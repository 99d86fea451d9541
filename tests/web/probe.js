// The test server puts this at the top of the page. It notes what WebDriver cannot see.

{
  const settings = JSON.parse(document.currentScript.dataset.settings);
  Object.defineProperty(navigator, "languages", { value: [settings.language] });

  // A phone's scrollbars take no room.
  if (top !== window) document.documentElement.style.scrollbarWidth = "none";

  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));

  // Unless a test is about motion, nothing moves and the computer does not pause.
  const [askMedia, wait] = [matchMedia, setTimeout];
  window.matchMedia = (query) =>
    query.includes("reduced-motion") ? { matches: !settings.motion } : askMedia(query);
  if (!settings.motion) window.setTimeout = (deed, time) => wait(deed, time < 5000 ? 0 : time);

  window.animations = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    if (timing.duration)
      animations.push({ of: this.id || this.className, ...keyframes, ...timing });
    return animate.call(this, keyframes, timing);
  };

  window.tasks = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    tasks.push(message.task);
    if (message.task !== settings.stalledTask) postMessage.call(this, message);
  };

  HTMLAnchorElement.prototype.click = function () {
    window.download = this.href;
  };
}
