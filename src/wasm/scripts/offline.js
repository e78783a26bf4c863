// The service worker. It keeps one whole version of the site, so a page never meets another's engine.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may live under another path of this host.
const FAMILY = `whydoku ${worker.registration.scope} `;
const CACHE = FAMILY + SITE.version;

/** @param {string} path */
async function keep(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  // A copy forgets any redirect by the host, which a browser would refuse as a page.
  const copy = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(CACHE)).put(path, copy);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(SITE.paths.map(keep))));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
// A new version waits until every tab has closed, or the player asks for it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(answer(request));
});
