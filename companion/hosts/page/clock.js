// Counts the clock's digits down here, so that the app need send nothing each second. Flet has no
// control that counts, so its client is handed the changes that the app would have sent.

const tableClock = {
  digits: null, // The id of their Text.
  ends: 0, // By the host's time.
  ranOut: 0, // The last `ends` that passed.
  written: "",
  waiting: new Map(), // For the host's time, by the number of the question.
  asked: 0,
  countdown: new Countdown(() => tableClock.askHost(), () => tableClock.tick()),

  askHost() {
    link.tell({ time: ++this.asked });
    return new Promise((answered) => this.waiting.set(this.asked, answered));
  },

  told(number, time) {
    this.waiting.get(number)?.(time);
    this.waiting.delete(number);
  },

  // With each of the app's drawings. `ticking` is null unless it has a running clock.
  drawn(ticking, isFirst) {
    if (isFirst || !ticking) this.countdown.stop();
    if (isFirst) this.waiting.clear();
    [this.digits, this.ends] = ticking ?? [null, 0];
    this.written = "";
    if (ticking) this.countdown.start();
  },

  tick() {
    const { now } = this.countdown;
    if (this.digits === null || now === null) return;
    // The app draws afresh when asked the time, and so shows the next level even if it has slept.
    if (now >= this.ends && this.ranOut !== this.ends) {
      this.ranOut = this.ends;
      this.countdown.ask();
    }
    const text = Countdown.digits(this.ends - now);
    if (text === this.written) return;
    this.written = text;
    link.deliver(textPatch(this.digits, text));
  },
};

// As MessagePack: [2, {id, patch: [[0], [0, 0, "value", text]]}].
function textPatch(id, text) {
  const short = (ascii) => [0xa0 + ascii.length, ...new TextEncoder().encode(ascii)];
  const number = [0xce, ...[24, 16, 8, 0].map((shift) => (id >>> shift) & 0xff)];
  const replace = [0x94, 0, 0, ...short("value"), ...short(text)];
  return new Uint8Array([0, 0x92, 2, 0x82, ...short("id"), ...number, ...short("patch"), 0x92, 0x91, 0, ...replace]);
}
