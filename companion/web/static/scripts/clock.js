// The clock, loaded once a table has one. See pages/clock_updates.py.
import "./countdown.js";
import { fit } from "./fit.js";
import { link } from "./link.js";

const WARNING = 60;
const WORDS = ["title", "blinds", "coming", "reminder"];
const files = document.querySelector("script[type=module]").src;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const card = make("div", { id: "clock", hidden: true });
const lines = {};
let clock, sound, before, wasCutOff;

for (const name of ["title", "time", "blinds", "coming", "reminder"]) {
  lines[name] = card.appendChild(make("p", { className: `${name} fit` }));
}
lines.time.setAttribute("role", "timer");
document.head.append(make("link", { rel: "stylesheet", href: new URL("clock.css", files), onload: fit }));

async function askHost() {
  const response = await fetch(new URL("../../t/time", files));
  return response.ok ? response.json() : null;
}

const countdown = new Countdown(askHost, tick);

// True if that has changed it.
function write(name, text) {
  if (lines[name].textContent === text) return false;
  lines[name].textContent = text;
  return true;
}

function draw(face, left) {
  const changed = WORDS.filter((name) => write(name, face[name]));
  write("time", Countdown.digits(left));
  if (!changed.length && !card.hidden) return;
  card.hidden = false;
  fit();
}

function warn(words) {
  document.getElementById("news").textContent = words;
  sound(words);
}

function tick() {
  const { now } = countdown;
  const isRunning = clock && clock.left === null;
  if (!clock || (isRunning && now === null)) return;
  const last = clock.faces[clock.faces.length - 1];
  const face = clock.faces.find((each) => each.ends > now) || last;
  const left = isRunning ? face.ends - now : clock.left;
  const [was, isEnding] = [before, left <= WARNING];
  before = { name: face.name, isEnding };
  draw(face, left);
  if (was && was.name !== face.name) {
    warn(face.spoken);
    countdown.ask(); // A device's own time drifts.
  } else if (was && isEnding && !was.isEnding && face !== last) {
    warn(clock.warning);
  }
}

function show(update) {
  ({ clock } = update);
  if (!clock) {
    countdown.stop();
    before = null;
    return card.remove();
  }
  card.className = `green${clock.large ? " large" : ""}${clock.left === null ? "" : " paused"}`;
  // An update empties a place that lies within one of its parts.
  const place = document.querySelector(".clock-place");
  if (card.parentNode !== place) place.append(card);
  if (wasCutOff || countdown.now === null) countdown.stop();
  wasCutOff = false;
  countdown.start();
}

// `warnWith` is given the words of each warning.
export function followClock(latest, warnWith) {
  if (sound) return;
  sound = warnWith;
  link.addEventListener("update", ({ detail }) => show(detail));
  link.addEventListener("warning", ({ detail: words }) => (wasCutOff = wasCutOff || Boolean(words)));
  show(latest);
}
