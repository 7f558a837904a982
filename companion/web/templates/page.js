// Shows what the server renders, and sends back what its forms hold. It knows no rules.
const $ = (id) => document.getElementById(id);
const { code } = document.body.dataset;
const shown = {};
const slot = `tableside.seat.${code}`;
let version = +document.body.dataset.version;
let key, link, myTurn, fading, sending, lastTap = -Infinity;
try { key = localStorage.getItem(slot); } catch {}

function keep(newKey) {
  key = newKey;
  try { key ? localStorage.setItem(slot, key) : localStorage.removeItem(slot); } catch {}
}
const auth = () => (key ? { Authorization: `Bearer ${key}` } : {});
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

function tell(text) {
  clearTimeout(fading);
  $("message").textContent = text;
  $("message").hidden = !text;
  fading = text && setTimeout(tell, 15000, "");
}
$("message").onclick = () => tell("");

// Forms that come back unchanged keep their old nodes, and with them what was half entered.
function swap(part, html) {
  const old = new Map([...part.querySelectorAll("[data-source]")].map((node) => [node.dataset.source, node]));
  const focused = document.activeElement;
  part.innerHTML = html;
  for (const node of part.querySelectorAll(":scope > details, .moves > form")) {
    const source = node.outerHTML;
    old.has(source) ? node.replaceWith(old.get(source)) : (node.dataset.source = source);
  }
  if (part.contains(focused)) focused.focus({ preventScroll: true });
}

function show(update, withKey) {
  if (withKey && withKey === key && !update.known) {
    keep(null);
    tell("You have no seat at this table now. You can follow, or ask again.");
  }
  for (const [name, html] of Object.entries(update.parts)) {
    if (shown[name] !== html) swap($(name), (shown[name] = html));
  }
  if (update.version !== version) $("news").textContent = update.news;
  if (update.turn && !myTurn) navigator.vibrate?.([150, 80, 150]);
  ({ version, turn: myTurn, title: document.title } = update);
}

// fetch rather than EventSource, which can neither send a key nor notice a silent link.
async function listen() {
  const withKey = key;
  const abort = (link = new AbortController());
  let silence;
  const heard = (ms) => {
    clearTimeout(silence);
    silence = setTimeout(() => abort.abort(), ms);
  };
  try {
    heard(8000);
    const response = await fetch(`${code}/updates`, { headers: auth(), signal: abort.signal });
    if (response.status === 404) return "This table is not on this server any more.";
    if (!response.ok) return;
    const reader = response.body.getReader(), decoder = new TextDecoder();
    for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
      heard(25000);
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop();
      const latest = lines.filter((line) => line.startsWith("data: ")).pop();
      if (latest) show(JSON.parse(latest.slice(6)), withKey);
      $("offline").hidden = true;
    }
  } catch {
  } finally {
    clearTimeout(silence);
  }
}

const relink = () => {
  link.wanted = true;
  link.abort();
};
addEventListener("online", relink);
document.addEventListener("visibilitychange", () => document.hidden || relink());

(async () => {
  for (;;) {
    const gone = await listen();
    if (link.wanted) continue;
    $("offline").textContent = gone ?? "Not live: this score may be old. Reconnecting…";
    $("offline").hidden = false;
    await pause(gone ? 30000 : 1000 + Math.random() * 500);
  }
})();

function answers(form, button) {
  const found = {};
  for (const { name, value, type, checked } of form.elements) {
    if (type === "select-one") (found[name] ??= []).push(value);
    else if (type === "text") found[name] = value;
    else if (checked) found[name] = JSON.parse(value);
  }
  if (button?.name) found[button.name] = JSON.parse(button.value);
  const { body = "{}", into } = form.dataset;
  return { ...JSON.parse(body), ...(into ? { [into]: found } : found) };
}

async function send(to, body) {
  const request = { method: "POST", headers: auth(), body: JSON.stringify(body) };
  // An action has an id, so sending it again is safe.
  for (let tries = to === "actions" ? 3 : 1; tries--; await pause(500)) {
    try {
      const signal = AbortSignal.timeout?.(5000);
      return await (await fetch(`../api/tables/${code}/${to}`, { ...request, signal })).json();
    } catch {}
  }
  return { message: "The table did not answer. Check the score before you try again." };
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending || event.timeStamp - lastTap < 300) return;
  sending = true;
  const form = event.target, { to } = form.dataset;
  if (to !== "help") lastTap = event.timeStamp;
  let body = answers(form, event.submitter);
  if (to === "actions") body = { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), version, action: body };
  const reply = await send(to, body);
  sending = false;
  tell(reply.error?.message ?? reply.message ?? "");
  if (reply.seat_key) {
    keep(reply.seat_key);
    relink();
  }
  if (!reply.error && form.closest(".moves")) {
    form.querySelector(":not(.wide) > details")?.removeAttribute("open");
    form.reset();
  }
});

let checking;
document.addEventListener("input", ({ target: { form } }) => {
  if (form?.dataset.to !== "details") return;
  clearTimeout(checking);
  checking = setTimeout(async () => {
    const reply = await send("details", { ...answers(form), check_only: true });
    form.querySelector("output").textContent = reply.error?.message ?? "";
  }, 400);
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  const { low, high, decimals, symbol } = target.parentNode.dataset;
  const button = target.parentNode.querySelector("[name]");
  button.value = Math.min(high, Math.max(low, +button.value + +target.dataset.step));
  button.querySelector("span").textContent = symbol + (button.value / 10 ** decimals).toFixed(decimals);
});
