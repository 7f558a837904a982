// The parts of the page, from the data that present/takeaway.py describes.
import { element, typed } from "./elements.js";
import { waysToPay } from "./ways.js";
import { cash, number, say, words } from "./wording.js";

const KITTY = "kitty";
const SIGNED = { signed: true };

// A name may be "constructor".
const of = (amounts, name) => (Object.prototype.hasOwnProperty.call(amounts, name) ? amounts[name] : 0);
const nameOf = (name) => (name === KITTY ? say("kitty") : typed(name));
const balanceOf = (night, name) => of(night.balances, name) + of(night.pending, name);
const settlerOf = (night, name) => of(night.together || {}, name);
const hasChips = (night, name) => of(night.bought_in, name) && !night.game.chips.out.includes(name);

export function players(night) {
  const names = [night.won, night.balances, night.pending].map(Object.keys);
  // One who pays for a partner, or collects for all, may have no balance of their own.
  const paying = night.payments.map((debt) => [debt.from, debt.to]);
  return [...new Set([...night.seated].concat(...names, ...paying))].filter((name) => name !== KITTY);
}

function waiting(night, debt) {
  return debt.waiting && element("small", say("waits", { amount: cash(night, debt.waiting) }));
}

function felt(sentence, figure, ...more) {
  return element("section.felt", element("p", ...sentence), element(`p.figure.${figure.length < 9 ? "short" : ""}`, figure), ...more);
}

function toPay(night, debt, opening) {
  const sentence = words(debt.to === KITTY ? "youPayKitty" : "youPay", { payee: nameOf(debt.to) });
  const more = debt.ways.length ? waysToPay(debt.ways) : [];
  if (night.trimmed) more.push(element("small", say("trimmed")));
  else if (!debt.ways.length && debt.to !== KITTY) more.push(element("small", say("noDetails")));
  return felt([...opening, ...sentence], cash(night, debt.amount), waiting(night, debt), ...more);
}

// What the reader pays, gets, or has in play.
export function own(night, me) {
  const opening = () => [...words("youAre", { name: typed(me) }), " "];
  const mine = night.payments.filter((debt) => debt.from === me);
  const shown = mine.filter((debt) => debt.amount).map((debt, at) => toPay(night, debt, at ? [] : opening()));
  const add = (name, amount) => shown.push(felt([...(shown.length ? [] : opening()), say(name)], cash(night, amount)));
  const coming = night.payments.filter((debt) => debt.to === me).reduce((sum, debt) => sum + debt.amount + debt.waiting, 0);
  if (coming) add("youGet", coming);
  if (hasChips(night, me)) add("youAreIn", night.bought_in[me]);
  if (shown.length) return shown;
  const payer = settlerOf(night, me);
  if (payer) return [element("section.felt", element("p", ...opening()), element("h2", ...words("paysForYou", { payer: typed(payer) })))];
  const isSquare = !night.in_hand && !Object.keys(night.pending).length;
  const sent = mine.map((debt) => waiting(night, debt));
  return [element("section.felt", element("p", ...opening()), ...(sent.length ? sent : [element("h2", say(isSquare ? "square" : "nothingYet"))]))];
}

// How a balance comes about, if it is not all from the cards.
function reasons(night, name) {
  const won = of(night.won, name) + of(night.pending, name);
  const bills = Object.entries(night.bills).filter(([, shares]) => of(shares, name));
  const rest = bills.reduce((left, [, shares]) => left - shares[name], balanceOf(night, name) - won);
  if (!night.seated.length || (!bills.length && !rest)) return [];
  return [
    [say("cards", { amount: cash(night, won, SIGNED) })],
    ...bills.map(([note, shares]) => [typed(note), ` ${cash(night, shares[name], SIGNED)}`]),
    ...(rest ? [[say("rest", { amount: cash(night, rest, SIGNED) })]] : []),
  ];
}

function chips(night, name) {
  if (of(night.bought_in, name)) return [[say("bought", { amount: cash(night, night.bought_in[name]) })]];
  const held = night.game.chips && night.seated.includes(name) && of(night.game.chips.held, name);
  if (!held) return [];
  return [[say("holds", { amount: night.game.options.buy_in === null ? cash(night, held) : number(held) })]];
}

function row(night, name, at) {
  const badge = element("i.badge", name === KITTY ? "" : [...name][0].toUpperCase());
  badge.setAttribute("aria-hidden", "true");
  if (name !== KITTY) badge.style.background = KNOWN.colours[at % KNOWN.colours.length];
  const couple = settlerOf(night, name) ? [words("settlesWith", { payer: typed(settlerOf(night, name)) })] : [];
  const notes = [...reasons(night, name), ...chips(night, name), ...couple].map((note, place) => [place ? " · " : "", ...note]);
  const balance = balanceOf(night, name);
  const figure = element(`b.${balance > 0 ? "up" : balance < 0 ? "down" : ""}`, cash(night, balance, SIGNED));
  const about = element("div", element("strong", nameOf(name)), element("small", ...[].concat(...notes)));
  return element("div.row", badge, about, (balance || !hasChips(night, name)) && figure);
}

export function everyone(night) {
  const names = players(night);
  const bestFirst = [...names].sort((one, other) => balanceOf(night, other) - balanceOf(night, one));
  if (balanceOf(night, KITTY)) bestFirst.push(KITTY);
  return [
    element("h2", say("everyone")),
    ...bestFirst.map((name) => row(night, name, names.indexOf(name))),
    night.club && night.seated.length && element("small", say("otherNights")),
    night.in_hand && !Object.keys(night.bought_in).length && element("small", say("inHand")),
  ];
}

// Those that the reader has still to send are at the top instead.
export function payments(night, me) {
  const rows = night.payments.filter((debt) => debt.from !== me || !debt.amount).map((debt) => {
    const title = words(debt.to === KITTY ? "paysKitty" : "pays", { payer: nameOf(debt.from), payee: nameOf(debt.to) });
    return element("div.row", element("div", ...title, waiting(night, debt)), element("b", cash(night, debt.amount + debt.waiting)));
  });
  return rows.length ? [element("h2", say("stillToPay")), ...rows] : [];
}
