// When and where each tap landed, and a mark there until the app has answered it.

const ANSWER_WAIT = 120; // Milliseconds.

const touches = {
  sent: 0,
  unanswered: new Map(), // Marks, by the number of the tap.
  finger: null,
  answerDue: 0, // Until then Flutter's drawing waits for the app's.

  // Times are in seconds. A tap from a keyboard or a screen reader has no place.
  begin() {
    const { finger } = this;
    this.finger = null;
    const fresh = finger && (!finger.lifted || performance.now() - finger.lifted < 1000);
    const touch = fresh ? { at: finger.timeStamp / 1000, x: finger.x, y: finger.y } : { at: performance.now() / 1000 };
    this.answerDue = performance.now() + ANSWER_WAIT;
    this.unanswered.set(++this.sent, fresh ? markAt(finger) : null);
    return { tap: this.sent, ...touch };
  },

  answered(number, outcome) {
    const mark = this.unanswered.get(number);
    this.answerDue = 0;
    this.unanswered.delete(number);
    if (!mark) return;
    if (outcome === "taken") return mark.remove();
    Object.assign(mark, { className: "mark dropped", textContent: "×" });
    setTimeout(() => mark.remove(), 900);
  },

  // On a new connection the app says, in words, which of them it never had.
  forget() {
    for (const mark of this.unanswered.values()) mark?.remove();
    this.unanswered.clear();
  },
};

function markAt({ x, y }) {
  const mark = Object.assign(document.createElement("div"), { className: "mark", ariaHidden: true });
  Object.assign(mark.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(mark);
  setTimeout(() => mark.textContent || mark.classList.add("waiting"), 300);
  return mark;
}

// Flutter paints the whole screen for each step of a button's ripple, and on a slow device the
// answer would queue behind those frames. The mark shows meanwhile that the tap was felt.
const nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (draw) =>
  nextFrame(function unlessWaiting(time) {
    if (performance.now() < touches.answerDue) nextFrame(unlessWaiting);
    else draw(time);
  });

addEventListener("pointerdown", ({ timeStamp, x, y }) => (touches.finger = { timeStamp, x, y }), true);
addEventListener("pointerup", () => touches.finger && (touches.finger.lifted = performance.now()), true);
