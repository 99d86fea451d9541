// A service worker. It keeps a copy of the page, and serves that when the network fails.

// The list has checksums, so a changed page installs this again and the copy is never a mixture.
importScripts("pkg/files.js");

const CACHE = `deskovky ${location.href}`;

addEventListener("install", (/** @type {any} */ event) => {
  const requests = ["./", ...Object.keys(FILES)].map(
    (it) => new Request(it, { cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const copy = () => caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(fetch(event.request).catch(async () => (await copy()) ?? Response.error()));
});
