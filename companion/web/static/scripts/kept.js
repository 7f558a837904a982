// Over https, keeps this page and its latest update, for worker.js to serve once the host is gone.
import { link, show } from "./link.js";

const PREFIX = "tableside.guest ";
const MOST_TABLES = 3;
const address = location.origin + location.pathname;
const name = PREFIX + address;
const latest = `${address}/latest`;
const keptFiles = new Set();
let isLive = false;
let isSafe = false;

export const isKept = document.body.hasAttribute("data-kept");
export const survivesReload = () => isKept || isSafe;

// As it stands before any other script has changed it, which saves fetching it again.
function copyOfPage() {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelector("#bring-in").remove();
  copy.querySelector("body").setAttribute("data-kept", "");
  return `<!DOCTYPE html>${copy.outerHTML}`;
}

function keepFiles(cache, loaded) {
  const files = new Set(loaded.map((each) => each.name).filter((url) => url.includes("/files/") && !keptFiles.has(url)));
  files.forEach((url) => keptFiles.add(url));
  return cache.addAll([...files]);
}

async function keep(page) {
  await navigator.serviceWorker.register("worker.js");
  const { ok, status, headers } = await fetch(address, { method: "HEAD" });
  if (!ok) throw new Error(status); // The host has gone already.
  const others = (await caches.keys()).filter((each) => each.startsWith(PREFIX) && each !== name);
  await Promise.all([name, ...others.slice(0, 1 - MOST_TABLES)].map((each) => caches.delete(each)));
  const cache = await caches.open(name);
  // Some files are loaded only once the phone has a seat, or the table a clock.
  new PerformanceObserver((later) => keepFiles(cache, later.getEntries()).catch(() => {})).observe({ entryTypes: ["resource"] });
  await keepFiles(cache, performance.getEntriesByType("resource"));
  const policy = headers.get("Content-Security-Policy");
  await cache.put(address, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy } }));
  await navigator.serviceWorker.ready;
  return cache;
}

async function restore() {
  const cache = await caches.open(name);
  const stored = await cache.match(latest);
  const update = stored && (await stored.json());
  if (update && !isLive) show(update);
  return cache;
}

if (navigator.serviceWorker) {
  const opened = isKept ? restore() : keep(copyOfPage());
  let writing = opened.catch(() => {});
  link.addEventListener("update", ({ detail }) => {
    isLive = true;
    const write = async () => (await opened).put(latest, new Response(JSON.stringify(detail)));
    // Storage may be full or switched off, and the page then warns against a reload.
    writing = writing.then(write).then(() => (isSafe = true), () => (isSafe = false));
  });
}
