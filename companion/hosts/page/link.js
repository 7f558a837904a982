// The page's end of its line to companion/ui/page_link.py. It stands between Flet's client and the
// app: it stamps taps, owns the address bar, and does what the app asks of the browser.

const CHANNEL = [1, 0x1e, 0xab, 0x07, 0x00]; // Flet's byte for a data channel, then our channel's number.

const link = {
  send: () => {}, // Given bytes. Set by whatever carries them.
  deliver: () => {}, // The same, for Flet's client.
  greeted: false,
  returning: false,
  full: false, // The server has no room for this page.
  frame: 0,
  shown: [], // Frames, and when each reached the screen, since the last tap.
  lastShown: { frame: 0, at: 0 },
  clears: null,
  limits: null,
  typingIn: null,

  tell(message) {
    this.send(new Uint8Array([...CHANNEL, ...new TextEncoder().encode(JSON.stringify(message))]));
  },

  greet() {
    const { returning } = this;
    Object.assign(this, { greeted: true, frame: 0, shown: [], lastShown: { frame: 0, at: 0 } });
    const unanswered = [...touches.unanswered.keys()];
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    this.tell({ hello: tab.name, route: currentRoute(), returning, languages: navigator.languages, zone, unanswered, edition: upgrade.edition });
  },

  // From Flet's client. Flet's tap event is replaced by ours, which has the frame, place and time.
  outgoing(bytes) {
    const event = readEvent(bytes);
    if (event?.name === "change") this.typingIn = event.target;
    if (!["click", "tap"].includes(event?.name) || !this.greeted) return this.send(bytes);
    putHomeBehind();
    this.tell({ ...touches.begin(), button: event.target, frame: this.frame, shown: this.shown.splice(0) });
  },

  // From the app. False if it is for Flet's client.
  incoming(bytes) {
    if (!CHANNEL.every((byte, at) => bytes[at] === byte)) return false;
    const message = JSON.parse(new TextDecoder().decode(bytes.subarray(CHANNEL.length)));
    if (message.welcome && !this.greeted) this.greet();
    if (message.frame) this.drawn(message);
    if (message.answer) touches.answered(...message.answer);
    if (message.route) showRoute(message.route, message.replace);
    if (message.speak) speak(message.speak, message.locale);
    if (message.time) tableClock.told(...message.time);
    if (message.replaced) tab.rename();
    this.full = Boolean(message.full);
    if (message.reload) upgrade.reload();
    return true;
  },

  drawn({ frame, sheet, clears, limits, ticking, language: code }) {
    tableClock.drawn(ticking, !this.frame);
    if (!this.frame) touches.forget();
    if (sheet && depth === 0) pushEntry({ depth: ++depth }, ""); // So that Back closes the sheet, and does not leave.
    Object.assign(this, { frame, clears, limits, returning: true });
    document.documentElement.lang = language = code;
    // Flutter paints in the next animation frame, so the screen has it once that is over.
    const { shown } = this;
    const painted = () => {
      if (shown !== this.shown) return;
      this.lastShown = { frame, at: performance.now() / 1000 };
      shown.push([frame, this.lastShown.at]);
      shown.splice(0, shown.length - 64);
    };
    requestAnimationFrame(() => setTimeout(painted));
  },
};

// Flet sends an event as MessagePack: [3, {target: id, name: text, ...}].
function readEvent(bytes) {
  const text = (from, length) => String.fromCharCode(...bytes.subarray(from, from + length));
  if (bytes[0] !== 0 || bytes[2] !== 3 || text(5, 6) !== "target") return null;
  const size = { 0xcc: 1, 0xcd: 2, 0xce: 4, 0xcf: 8 }[bytes[11]] ?? 0;
  const target = size ? bytes.subarray(12, 12 + size).reduce((sum, byte) => sum * 256 + byte, 0) : bytes[11];
  const at = 12 + size + "?name".length;
  return { target, name: text(at + 1, bytes[at] & 0x1f) };
}

// A secret by which the server knows this tab after a reload. It is stored only while the page
// is away, so that a copy of the tab gets one of its own.
const tab = {
  name: "",
  rename() {
    this.name = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  },
  store(away) {
    try {
      if (!away) return sessionStorage.removeItem("tab");
      sessionStorage.setItem("tab", JSON.stringify([this.name, touches.sent, [...touches.unanswered.keys()]]));
    } catch {}
  },
};
try {
  const [name, sent, unanswered] = JSON.parse(sessionStorage.getItem("tab"));
  tab.name = name;
  touches.sent = sent;
  for (const number of unanswered) touches.unanswered.set(number, null);
} catch {
  tab.rename();
}
tab.store(false);
addEventListener("pagehide", () => tab.store(true));
document.addEventListener("visibilitychange", () => tab.store(document.hidden));

// A server that has another edition of this page asks it to reload. If that brings the same page
// back, as from a proxy's cache, it names no edition and carries on, and so does not reload for ever.
const upgrade = {
  edition: EDITION,
  begun: false,
  reload() {
    if (this.begun) return;
    this.begun = true;
    try {
      sessionStorage.setItem("outdated", EDITION);
    } catch {}
    location.reload();
  },
};
try {
  if (sessionStorage.getItem("outdated") === EDITION) upgrade.edition = null;
  sessionStorage.removeItem("outdated");
} catch {}

// Flutter neither writes the history nor hears of it: it cannot replace an entry, or tell Back
// from a link.
const currentRoute = () => location.hash.slice(1) || "/";
const pushEntry = history.pushState.bind(history);
const replaceEntry = history.replaceState.bind(history);
history.pushState = history.replaceState = () => {};
let depth = history.state?.depth ?? 0;
replaceEntry({ depth }, "");

function showRoute(route, replace) {
  if (route === currentRoute()) return;
  if (replace) replaceEntry({ depth }, "", `#${route}`);
  else pushEntry({ depth: ++depth }, "", `#${route}`);
}

// After a link straight to a table, Back would leave the app. Browsers skip an entry that was
// added before the first tap.
function putHomeBehind() {
  const route = currentRoute();
  if (depth > 0 || route === "/") return;
  showRoute("/", true);
  showRoute(route, false);
}

addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  const before = depth;
  depth = event.state?.depth ?? depth + 1;
  replaceEntry({ depth }, "");
  link.tell({ route: currentRoute(), back: depth < before });
});

// Enter empties a box of names here and now. Left to the app, that would come a round trip
// later, and take the first letters of the next name with it.
addEventListener(
  "keydown",
  (event) => {
    const box = event.target;
    if (event.key !== "Enter" || event.isComposing || box.tagName !== "INPUT") return;
    if (link.clears === null || link.clears !== link.typingIn) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!box.value) return;
    touches.finger = null;
    link.tell({ tap: touches.begin().tap, text: box.value });
    box.value = "";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  },
  true,
);

// A file that is too large is refused before it is read.
const openInput = HTMLElement.prototype.click;
HTMLInputElement.prototype.click = function () {
  const check = async (event) => {
    const [file, another] = this.files;
    const size = [...this.files].reduce((sum, each) => sum + each.size, 0);
    const [usual, larger, marks] = link.limits ?? [Infinity];
    if (size <= usual) return;
    event.stopImmediatePropagation();
    const start = await file.slice(0, 100).text();
    const limit = marks.some((mark) => start.includes(mark)) ? larger : usual;
    this.dispatchEvent(new Event(size <= limit ? "change" : "cancel"));
    if (size > limit) link.tell({ too_large: file.name + (another ? ", …" : ""), limit });
  };
  if (this.type === "file") this.addEventListener("change", check, { capture: true, once: true });
  openInput.call(this);
};

// For the static site, where the app runs in a worker. Call it once Flet's python.js has loaded.
function linkToWorker() {
  const [connectWorker, sendToWorker] = [jsConnect, jsSend];
  jsConnect = (app, options, deliver) => {
    link.send = (bytes) => sendToWorker(app, bytes);
    link.deliver = deliver;
    return connectWorker(app, options, (bytes) => link.incoming(bytes) || deliver(bytes));
  };
  jsSend = async (_, bytes) => link.outgoing(bytes);
}
