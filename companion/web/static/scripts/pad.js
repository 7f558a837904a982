// Numbers as they are typed on the pad: one alone, or several with a row for each.
// It mirrors present/digits.py and present/count_pad.py. Both run tests/present/cases.json.

const MOST = 1e12;

// A number that is `offered` was there already, so the first digit replaces it.
export const digitsOf = (decimals, typed = "") => ({ decimals, typed, offered: true });

function withCharacter(typed, character, decimals) {
  const fraction = typed.split(".")[1];
  if (character === ".") return fraction !== undefined || !decimals ? typed : `${typed || "0"}.`;
  if (fraction !== undefined && fraction.length === decimals) return typed;
  return typed === "0" ? character : typed + character;
}

const units = (typed, decimals) => typed.split("+").reduce((sum, term) => sum + Math.round(term * 10 ** decimals), 0);

// A digit, "00", ".", "+" or "erase". One that does not fit changes nothing.
export function pressDigit(digits, button) {
  const { decimals } = digits;
  if (button === "erase") return { decimals, typed: digits.typed.slice(0, -1), offered: false };
  if (button === "+") {
    const sum = (units(digits.typed, decimals) / 10 ** decimals).toFixed(decimals);
    return digits.typed ? { decimals, typed: `${sum % 1 ? sum : +sum}+`, offered: false } : digits;
  }
  const terms = (digits.offered ? "" : digits.typed).split("+");
  for (const character of button) terms.push(withCharacter(terms.pop(), character, decimals));
  const typed = terms.join("+");
  return units(typed, decimals) <= MOST ? { decimals, typed, offered: false } : digits;
}

const withNumber = (countPad, at, number) => ({ ...countPad, numbers: countPad.numbers.map((each, row) => (row === at ? number : each)) });

// Each of the `rows` is {id, start, note, alike, blank}.
export const CountPad = {
  of(rows, decimals) {
    const firstEmpty = rows.findIndex((row) => !row.start);
    return { rows, numbers: rows.map((row) => digitsOf(decimals, row.start)), at: Math.max(firstEmpty, 0) };
  },

  // With what was typed before, in the rows that the table has not changed since.
  keeping(countPad, earlier) {
    if (JSON.stringify(countPad.rows) === JSON.stringify(earlier.rows)) return earlier;
    const numbers = countPad.rows.map(({ id, start, note }, at) => {
      const was = earlier.rows.findIndex((row) => row.id === id && row.start === start && row.note === note);
      return earlier.numbers[was] || countPad.numbers[at];
    });
    return CountPad.select({ ...countPad, numbers }, Math.min(earlier.at, numbers.length - 1));
  },

  // A number that was left half typed is dropped. No later digit adds to any other.
  putDown(countPad, answered) {
    const { rows, numbers, at } = countPad;
    if (answered || numbers[at].offered) return CountPad.select(countPad, at);
    return withNumber(countPad, at, digitsOf(numbers[at].decimals, rows[at].start));
  },

  press: (countPad, button) => withNumber(countPad, countPad.at, pressDigit(countPad.numbers[countPad.at], button)),

  select: (countPad, at) => ({ ...withNumber(countPad, at, { ...countPad.numbers[at], offered: true }), at }),

  // To the next row that has no number, or else simply to the next.
  next(countPad) {
    const { numbers, at } = countPad;
    if (countPad.rows[at].blank) return CountPad.select(countPad, (at + 1) % numbers.length);
    if (!numbers[at].typed) return countPad; // Or a double tap would pass a player by.
    const later = numbers.map((_, step) => (at + 1 + step) % numbers.length);
    const empty = later.filter((row) => !numbers[row].typed);
    return CountPad.select(countPad, empty.length ? empty[0] : later[0]);
  },

  sameForAll(countPad) {
    const copied = { ...countPad.numbers[countPad.at], offered: true };
    if (!copied.typed) return countPad;
    return { ...countPad, numbers: countPad.numbers.map((own, at) => (countPad.rows[at].alike ? copied : own)) };
  },
};
