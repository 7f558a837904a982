// The key to this phone's seat, which all its tabs share. It is never erased: a seat can come back.
import { link, relink } from "./link.js";

const { table, club } = document.getElementById("message").dataset;
const slot = (scope) => `tableside.seat.${scope}`;
const refused = new Set();
let key, cookieAskedFor, wasWaiting;

function stored(scope) {
  try {
    return localStorage.getItem(slot(scope));
  } catch (storageIsOff) {
    return null;
  }
}

// A club's seat is in a cookie, which unlike localStorage outlasts a change of port.
// The server sets it when a stream opens.
function inCookie(scope) {
  const start = `${slot(scope)}=`;
  return (document.cookie.split("; ").find((each) => each.startsWith(start)) || "").slice(start.length);
}

function choose() {
  const keys = [table && stored(table), club && inCookie(club), key].filter(Boolean);
  use(keys.find((each) => !refused.has(each)) || key);
}

function use(chosen) {
  if (chosen === key) return;
  key = chosen;
  link.headers = { Authorization: `Bearer ${key}` };
  relink();
}

export function keepKey(newKey) {
  try {
    if (table) localStorage.setItem(slot(table), newKey);
  } catch (storageIsOff) {
    // Storage is switched off, so the seat lasts only as long as this page.
  }
  use(newKey);
}

link.addEventListener("update", ({ detail: { known, standing, club: scope } }) => {
  if (wasWaiting && standing === "seated") relink(); // The server notes a seat's language as its stream opens.
  wasWaiting = standing === "waiting";
  // The table has joined a club since the stream opened.
  if (known && scope && inCookie(scope) !== key && cookieAskedFor !== scope) {
    cookieAskedFor = scope;
    relink();
  }
  if (known || !key) return;
  refused.add(key);
  choose();
});
addEventListener("storage", choose);
document.addEventListener("visibilitychange", choose);
choose();
