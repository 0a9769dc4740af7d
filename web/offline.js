// The service worker, which lets the site work offline after one visit.
//
// `packaging/build-site` puts `VERSION` and `FILES` above this. A new version is fetched whole in the
// background, and is used from the next load on.

const FAMILY = `vivarium ${registration.scope} `;
const CACHE = FAMILY + VERSION;

async function store_site() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    await skipWaiting();
}

async function drop_older_versions() {
    const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
    const address = new URL(request.url);
    const file = address.pathname.endsWith("/") ? new URL("index.html", address) : address;
    const stored = await caches.match(file, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
    // Some hosts redirect `index.html` to its folder, and a browser refuses such an answer for a page.
    return stored ? new Response(stored.body, stored) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store_site()));
addEventListener("activate", (event) => event.waitUntil(drop_older_versions()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
