// One editor for each kind of field. `start` gives a sheet's entry, with what still holds of any
// earlier one. `press` gives the next entry, `paint` shows one and says whether it can be sent, and
// `value` is what is sent. The entry of an editor that `isRead` is checked by the server first.
// `putDown` gives what is kept of typed numbers once their question is answered or closed.
import { deck } from "./deck.js";
import { digitsOf, pressDigit, CountPad } from "./pad.js";
import { Picker } from "./picker.js";

const all = (form, press) => [...form.querySelectorAll(`[data-press=${press}]`)];

function showDigits(form, place, { typed }) {
  place.querySelector(".typed").textContent = typed.replace(/\./g, form.dataset.point);
}

const choice = { start: () => "", paint: () => false };

const amount = {
  isRead: true,
  start: (form, earlier) => earlier || digitsOf(+form.dataset.decimals),
  press: (digits, _, button) => pressDigit(digits, button),
  paint: (form, digits) => showDigits(form, form, digits),
  value: (digits) => digits.typed,
  putDown: ({ decimals, typed }, answered) => digitsOf(decimals, answered ? typed : ""),
};

const counts = {
  isRead: true,
  start(form, earlier) {
    const rows = all(form, "row").map(({ dataset }) => ({ id: dataset.value, start: dataset.start, note: dataset.note, alike: "alike" in dataset, blank: "blank" in dataset }));
    const countPad = CountPad.of(rows, +form.dataset.decimals);
    return earlier ? CountPad.keeping(countPad, earlier) : countPad;
  },
  press(countPad, press, value) {
    if (press === "row") return CountPad.select(countPad, countPad.rows.findIndex((row) => row.id === value));
    if (press === "next") return CountPad.next(countPad);
    if (press === "same") return CountPad.sameForAll(countPad);
    return CountPad.press(countPad, value);
  },
  paint(form, { numbers, at }) {
    all(form, "row").forEach((row, number) => {
      showDigits(form, row, numbers[number]);
      row.setAttribute("aria-pressed", number === at);
      if (number === at) row.scrollIntoView({ block: "nearest" });
    });
    // Part of a stack is a whole answer, but the likely tap is Next until its last colour.
    const goesOn = all(form, "pick").length > 0 && at < numbers.length - 1;
    for (const next of all(form, "next")) next.classList.toggle("main", goesOn);
    for (const done of all(form, "done")) done.classList.toggle("main", !goesOn);
  },
  value: ({ rows, numbers }) => Object.assign({}, ...rows.map((row, at) => ({ [row.id]: numbers[at].typed }))),
  putDown: CountPad.putDown,
};

const players = {
  start: (form, earlier) => earlier || all(form, "tick").filter(({ dataset }) => "chosen" in dataset).map(({ dataset }) => dataset.value),
  press: (ticked, _, who) => (ticked.includes(who) ? ticked.filter((each) => each !== who) : [...ticked, who]),
  paint(form, ticked) {
    for (const button of all(form, "tick")) button.setAttribute("aria-pressed", ticked.includes(button.dataset.value));
    return ticked.length >= +form.dataset.least;
  },
  value: (ticked) => ticked,
};

const text = {
  start: (form, earlier = form.querySelector("input").defaultValue) => earlier,
  press: (_, __, typed) => typed,
  paint(form, typed) {
    const box = form.querySelector("input");
    if (box.value !== typed) box.value = typed;
    return true;
  },
  value: (typed) => typed,
};

function paintHand(form, picker, hand, at) {
  const skipped = picker.skipped.includes(at);
  const picks = [...all(form, "rank"), ...all(form, "suit")];
  all(hand, "slot").forEach((slot, place) => {
    const selected = at === picker.at && place === picker.place;
    const card = (selected && picker.rank) || (!skipped && picker.hands[at][place]) || "";
    const names = picks.filter(({ dataset }) => card.includes(dataset.value)).map((pick) => pick.getAttribute("aria-label"));
    slot.innerHTML = deck[card] || "";
    slot.disabled = skipped;
    slot.setAttribute("aria-pressed", selected);
    slot.setAttribute("aria-label", [slot.dataset.name, ...names].join(" "));
    if (selected) slot.scrollIntoView({ block: "nearest" });
  });
  for (const skip of all(hand, "skip")) {
    skip.setAttribute("aria-pressed", skipped);
    skip.disabled = !skipped && !Picker.canSkip(Picker.selectRow(picker, at));
  }
}

const cards = {
  start(form, earlier) {
    const picker = Picker.of(JSON.parse(form.dataset.deck));
    return earlier ? Picker.keeping(picker, earlier) : picker;
  },
  press(picker, press, value) {
    if (press === "slot") return Picker.select(picker, ...value.split(" ").map(Number));
    if (press === "erase") return Picker.takeBack(picker);
    if (press !== "skip") return Picker.pick(picker, value);
    const selected = Picker.selectRow(picker, +value);
    return picker.skipped.includes(+value) ? selected : Picker.skip(selected);
  },
  paint(form, picker) {
    form.querySelectorAll(".hand").forEach((hand, at) => paintHand(form, picker, hand, at));
    for (const button of all(form, "rank")) button.setAttribute("aria-pressed", button.dataset.value === picker.rank);
    for (const button of [...all(form, "rank"), ...all(form, "suit")]) button.disabled = !Picker.canPick(picker, button.dataset.value);
    const isBegun = picker.hands.some((hand) => hand.length);
    const skipsTheRest = isBegun && !Picker.isComplete(picker) && Picker.isComplete(Picker.withoutTheRest(picker));
    form.querySelector("#done small").hidden = !skipsTheRest;
    return skipsTheRest || Picker.isComplete(picker);
  },
  value: (picker) => Picker.answer(Picker.withoutTheRest(picker)),
};

export const EDITORS = { choice, doubt: choice, amount, counts, players, text, cards };
