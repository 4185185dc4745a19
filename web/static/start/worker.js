// The service worker. The build puts `self.siteFiles` above this: each file, with its hash.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";

// The scope keeps two copies on one origin apart.
const CACHE = `hard-landing-precache-v2-${self.registration.scope}`;
const site = new PrecacheController({ cacheName: CACHE });
site.addToCacheList(self.siteFiles);

async function missingFiles() {
  const stored = await (await caches.open(CACHE)).keys();
  const keys = new Set(stored.map((request) => request.url));
  return [...site.getURLsToCacheKeys()].filter(([, key]) => !keys.has(key));
}

async function isWhole() {
  return (await missingFiles().catch(() => null))?.length === 0;
}

async function restore([address, key]) {
  const integrity = site.getIntegrityForCacheKey(key);
  // Unless its address holds a hash, the browser's own copy may be of a build that is gone.
  const response = await fetch(address, {
    integrity,
    cache: key === address ? "default" : "reload",
  });
  // A navigation refuses a response that was redirected, so only its contents are kept.
  await (await caches.open(CACHE)).put(key, new Response(response.body, response));
}

async function repair() {
  await Promise.allSettled((await missingFiles().catch(() => [])).map(restore));
  return isWhole();
}

const stored = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);

async function answer(request, key) {
  if (request.mode !== "navigate") return (await stored(key)) ?? fetch(request);
  // Part of a build may name files that the host no longer has, so the host's page comes first.
  const [page, whole] = await Promise.all([stored(key), isWhole()]);
  if (page && whole) return page;
  return fetch(request, { cache: "no-cache" }).catch(() => page ?? Response.error());
}

// The address without its last slash is outside our scope, so we cannot answer for it. The host's
// redirect can, for as long as the browser's own cache keeps it.
async function rememberRedirect() {
  const { pathname } = new URL(self.registration.scope);
  if (pathname !== "/") await fetch(pathname.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

self.addEventListener("install", (event) => site.install(event));
self.addEventListener("activate", (event) => {
  event.waitUntil(site.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = site.getCacheKeyForURL(origin + pathname.replace(/\/$/, "/index.html"));
  if (key && event.request.method === "GET") event.respondWith(answer(event.request, key));
});

self.addEventListener("message", (event) => {
  const reply = (whole) => event.ports[0].postMessage(whole);
  if (event.data.type === "SKIP_WAITING") self.skipWaiting();
  if (event.data.type === "CHECK") {
    event.waitUntil(isWhole().then(reply));
    event.waitUntil(rememberRedirect());
  }
  if (event.data.type === "REPAIR") event.waitUntil(repair().then(reply));
});
