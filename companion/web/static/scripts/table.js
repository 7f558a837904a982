// A table's page, on which a seated player also enters moves.
import "./gone.js"; // First, as kept.js copies the page before the others change it.
import "./phone.js";
import "./moves.js";
import { link } from "./link.js";
import { memory, remember } from "./memory.js";
import { tell, words } from "./requests.js";
import { allowSound, chime } from "./sound.js";

let before = {};
let mayChime = false;

// An iPhone cannot vibrate, so it sounds a tone, which its silent switch mutes.
function nudge() {
  if (navigator.vibrate) navigator.vibrate([150, 80, 150]);
  else if (mayChime) chime();
}

addEventListener("click", () => {
  mayChime = !navigator.vibrate;
  if (mayChime) allowSound();
}, true);

link.addEventListener("update", ({ detail: now }) => {
  if (now.turn && !before.turn) nudge();
  if (memory.standing === "seated" && !now.known) tell(words.unseated);
  // The server says when a request was turned down or withdrawn, so this one was lost in a restart.
  if (memory.standing === "waiting" && !now.standing) tell(words.forgotten, { stays: true });
  remember({ standing: now.standing });
  before = now;
  if (now.clock) import("./clock.js").then((it) => it.followClock(before, nudge));
});
