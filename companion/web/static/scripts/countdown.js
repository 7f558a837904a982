// Counts by the host's time, whatever this device's own is. Times are in seconds.
// The app's own page includes this file too, so it exports nothing.

self.Countdown = class {
  // `askHost` gives a promise of the host's time. `tick` is called several times a second.
  constructor(askHost, tick) {
    Object.assign(this, { askHost, tick, ahead: null, round: 0, timer: null, skew: 0, held: 0 });
  }

  // As present/clock_face.py writes them.
  static digits(seconds) {
    const whole = Math.max(Math.ceil(seconds), 0);
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  }

  // Null until the host has answered. Date goes on while a phone sleeps, and performance may not.
  get now() {
    return this.ahead === null ? null : Date.now() / 1000 + this.ahead;
  }

  // An answer is taken to be half its round trip old, so a slow one is asked for again.
  async ask() {
    const round = ++this.round;
    let quickest = Infinity;
    for (let tries = 0; tries < 5 && quickest > 0.4; tries++) {
      const sent = Date.now() / 1000;
      const told = await this.askHost().catch(() => null);
      this.mindTheTime();
      if (told === null || round !== this.round) return;
      const took = Date.now() / 1000 - sent;
      if (took < 0 || took >= quickest) continue;
      quickest = took;
      this.ahead = told - sent - took / 2;
      this.held = 0;
      this.tick();
    }
  }

  // The device's two clocks part when it has slept, or when its time has been set.
  // Only the host can say which, so the count waits a second for its answer.
  mindTheTime() {
    const before = this.skew;
    this.skew = Date.now() - performance.now();
    if (Math.abs(this.skew - before) < 400) return;
    this.held = 10; // Beats.
    this.ask();
  }

  beat() {
    this.mindTheTime();
    if (this.held) this.held -= 1;
    else this.tick();
  }

  start() {
    if (!this.timer) {
      this.timer = setInterval(() => this.beat(), 100);
      this.skew = Date.now() - performance.now();
      this.ask();
    }
    this.beat();
  }

  stop() {
    this.timer = clearInterval(this.timer);
  }
};
