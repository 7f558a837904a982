// The take-away page. It reads its own fragment, which present/takeaway_links.py wrote, and asks no host.
import { button, element, typed } from "./elements.js";
import { inflate } from "./inflate.js";
import { recall, remember } from "./memory.js";
import { everyone, own, payments, players } from "./night.js";
import { snapshot } from "./snapshots.js";
import { checkWay } from "./ways.js";
import { language, moment, say, words } from "./wording.js";

const FORMAT = 3;
const [fragment] = location.hash.slice(1).match(/^[\w-]*/); // A chat app may add the punctuation that follows a link.
let isJustLooking = false;

function unpack() {
  const packed = atob(fragment.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(inflate(bytes)));
}

function header(night) {
  const choices = Object.entries(KNOWN.languages).map(([code, name]) => new Option(name, code, false, code === language()));
  const picker = element("select", ...choices);
  picker.setAttribute("aria-label", say("language"));
  picker.onchange = () => {
    remember("language", picker.value);
    draw();
  };
  const title = element("h1", night.club ? typed(night.club) : say("night"));
  return element("header", element("div", title, element("small", say("asOf", { when: moment(night.at) }))), picker);
}

function readAs(name, justLooking = false) {
  return () => {
    remember("reader", name);
    isJustLooking = justLooking;
    draw();
    scrollTo(0, 0);
  };
}

function whoReads(names) {
  const buttons = names.map((name) => button("button", readAs(name), typed(name)));
  const nobody = button("button.quiet", readAs("", true), say("nobody"));
  return element("section.felt", element("h2", say("whoReads")), element("div.buttons", ...buttons), nobody);
}

function footer(night, me) {
  const other = me ? words("notMe", { name: typed(me) }) : isJustLooking && words("chooseName");
  const carryOn = element("a.button", say("carryOn"), element("small", say("asNewTable")));
  carryOn.href = `./#/carry/${fragment}`;
  return element("footer", other && button("button.quiet", readAs(""), element("span", ...other)), night.seated.length && carryOn);
}

function takeAway(night) {
  for (const debt of night.payments) debt.ways.forEach(checkWay);
  const names = players(night);
  const me = names.find((name) => name === recall("reader"));
  const top = me ? own(night, me) : [!isJustLooking && whoReads(names)];
  const isEarly = Object.keys({ ...night.pending, ...night.bought_in }).length;
  const caveat = isEarly && night.payments.length && element("p", say("mayChange"));
  return [header(night), caveat, ...top, ...everyone(night), ...payments(night, me), footer(night, me)];
}

function parts() {
  try {
    const link = unpack();
    if (link[0] > FORMAT) return [element("h1.notice", say("newer"))];
    return link[0] === FORMAT ? takeAway(link[1]) : snapshot(link);
  } catch (damage) {
    return [element("h1.notice", say("damaged"))];
  }
}

function draw() {
  document.documentElement.lang = language();
  document.querySelector("main").replaceWith(element("main", ...parts()));
}

addEventListener("hashchange", () => location.reload());
draw();
