// Flet's client is given a stand-in for a WebSocket. Behind it we notice a dead connection, cover
// the screen, and reconnect, all sooner than the browser or Flet would.

const BEAT = 500; // Milliseconds.
const PING_AFTER = 2; // Beats of silence.
const SILENT_AFTER = 9;
const GIVE_UP_AFTER = 6; // Beats for a spare socket to open, before another joins it.
const RealSocket = WebSocket;

const line = {
  url: "",
  flets: null, // What Flet's client holds.
  socket: null, // The real one behind it.
  spares: new Set(),
  // Counted in beats and not by the clock, so that a busy or sleeping page does not look cut off.
  silence: 0,
  sinceSpare: 0,

  trySpare() {
    const spare = new RealSocket(this.url);
    spare.binaryType = "arraybuffer";
    spare.onopen = () => this.adopt(spare);
    spare.onclose = () => this.spares.delete(spare);
    this.spares.add(spare);
    this.sinceSpare = 0;
    if (this.spares.size > 3) [...this.spares][0].close();
  },

  dropSpares() {
    for (const spare of this.spares) spare.close();
    this.spares.clear();
  },

  adopt(spare) {
    this.spares.delete(spare);
    this.dropSpares();
    this.hangUp();
    this.socket = spare;
    this.silence = 0;
    spare.onmessage = ({ data }) => this.heard(data);
    spare.onclose = () => this.lost();
    this.join();
  },

  // Opens the stand-in, if a real socket is open and Flet's client is waiting.
  join() {
    if (!this.socket || this.flets?.readyState !== RealSocket.CONNECTING) return;
    this.flets.readyState = RealSocket.OPEN;
    link.greet();
    this.flets.dispatchEvent(new Event("open"));
  },

  heard(data) {
    this.silence = 0;
    this.dropSpares();
    const name = tab.name;
    if (!link.incoming(new Uint8Array(data))) this.flets.dispatchEvent(new MessageEvent("message", { data }));
    if (name !== tab.name) this.lost(); // A copy of this tab has taken its session.
    else if (link.frame || link.full) showOffline(link.full);
  },

  hangUp() {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
      showOffline(true);
    }
    if (this.flets?.readyState !== RealSocket.OPEN) return;
    this.flets.readyState = RealSocket.CLOSED;
    this.flets.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  },

  lost() {
    this.hangUp();
    this.trySpare();
  },

  beat() {
    if (!this.url || document.hidden) return;
    this.silence += 1;
    this.sinceSpare += 1;
    if (this.silence >= PING_AFTER && this.flets.readyState === RealSocket.OPEN) link.tell({});
    if (this.silence >= SILENT_AFTER) showOffline(true);
    const wanted = !this.socket || this.silence >= SILENT_AFTER;
    if (wanted && (!this.spares.size || this.sinceSpare >= GIVE_UP_AFTER)) this.trySpare();
  },

  // A lock can kill a socket without a word. The old one and a new one race: if the old one
  // still works, its answer takes one round trip, and the new one needs two.
  woke() {
    if (!this.url || document.hidden) return;
    if (this.flets.readyState === RealSocket.OPEN) link.tell({});
    this.dropSpares();
    setTimeout(() => this.silence && this.trySpare(), 150);
    this.silence ||= 1;
  },
};

// The notice covers the screen, so that nobody taps a button while the tap would be lost.
function showOffline(offline) {
  const cover = document.getElementById("offline");
  const cutOff = touches.unanswered.size ? "offlineWithTaps" : "offline";
  const notice = link.full ? say("full") : `${say(cutOff)} ${say("carryOn")}`;
  const words = offline ? notice : "";
  if (cover.firstChild.textContent !== words) cover.firstChild.textContent = words;
  cover.hidden = !offline;
}

window.WebSocket = class extends EventTarget {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;
  readyState = 0;
  protocol = "";

  constructor(url) {
    super();
    Object.assign(line, { url, flets: this });
    if (!line.socket && !line.spares.size) line.trySpare();
    setTimeout(() => line.join());
  }

  send(data) {
    link.outgoing(ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data));
  }

  close() {
    if (line.flets === this && this.readyState === RealSocket.OPEN) line.lost();
  }
};

link.send = (bytes) => line.socket?.readyState === RealSocket.OPEN && line.flets.readyState === RealSocket.OPEN && line.socket.send(bytes);
link.deliver = ({ buffer }) => line.flets.readyState === RealSocket.OPEN && line.flets.dispatchEvent(new MessageEvent("message", { data: buffer }));
setInterval(() => line.beat(), BEAT);
document.addEventListener("visibilitychange", () => line.woke());
addEventListener("online", () => line.woke());
