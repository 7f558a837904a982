// Serves the static site from a cache. The build puts `const SITE = {…}` above this line.
const PREFIX = `tableside ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

const keep = async (files) => {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (!(await cache.match(file))) await cache.add(new Request(file, { cache: "no-cache" }));
  }
};

// A new release fetches all that the old one had before it takes over, so offline never breaks.
async function install() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const had = await Promise.all(older.map(async (name) => (await caches.open(name)).keys()));
  const paths = had.flat().map(({ url }) => url.slice(registration.scope.length));
  await keep([...SITE.first, ...paths.filter((path) => SITE.files.includes(path))]);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function report(response) {
  const [reader, pages] = [response.body.getReader(), await clients.matchAll()];
  for (let chunk; !(chunk = await reader.read()).done; ) {
    pages.forEach((page) => page.postMessage({ bytes: chunk.value.length, expected: SITE.bytes }));
  }
}

async function answer(event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request, { ignoreSearch: true, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.status === 200) {
    event.waitUntil(Promise.allSettled([cache.put(event.request, response.clone()), report(response.clone())]));
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keep(SITE.later)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) event.respondWith(answer(event));
});
