// The TV. It speaks each turn once asked to: by ?speak in its address, by a key, or by a tap.
import { follow, link } from "./link.js";
import { chime } from "./sound.js";

const sign = document.getElementById("sound");
const voices = () => (window.speechSynthesis ? speechSynthesis.getVoices() : []);
const language = document.documentElement.lang;
let wanted = new URLSearchParams(location.search).has("speak");
let blocked = false; // The browser makes no sound until it has been touched.
let { spoken } = sign.dataset;
let latest;

function showSign() {
  sign.textContent = wanted && !blocked ? sign.dataset.on : sign.dataset.off;
}

function block() {
  blocked = true;
  showSign();
}

function say(text) {
  // A voice that is not on this device would send the players' names to another host.
  const voice = voices().find((each) => each.localService && each.lang.startsWith(language));
  if (!voice) return chime() || block();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onerror = ({ error }) => error === "not-allowed" && block();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function toggle() {
  wanted = blocked || !wanted;
  blocked = false;
  showSign();
  if (wanted) say(spoken || "");
  else if (window.speechSynthesis) speechSynthesis.cancel();
}

link.addEventListener("update", ({ detail: update }) => {
  const isNews = update.spoken && update.spoken !== spoken;
  ({ spoken } = update);
  if (wanted && isNews) say(spoken);
  latest = update;
  if (update.clock) import("./clock.js").then((it) => it.followClock(latest, (words) => wanted && say(words)));
});
addEventListener("click", toggle);
addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  if (isPlain && (event.key.length === 1 || event.key === "Enter")) toggle();
});

voices(); // The list is filled only once it has been asked for.
showSign();
follow();
