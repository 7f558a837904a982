"""The seat page's pad, picker and tap rule run the cases that the Python ones do."""

from companion.web import static_files
from companion.web.pages.field_answers import token
from companion.web.pages.field_sheets import picker_json
from engines.cards import RANKS, SUITS
from harness.phones import HOME, Page
from tests.support.shared_cases import CASES, USUAL_TAP, cards_field

# A tap is a method with its arguments, such as "select:0:1", or else a button.
TAPPED = """const tapped = (kind, state, taps, press) =>
  taps.split(" ").filter(Boolean).reduce((now, tap) => {
    const [name, ...numbers] = tap.split(":");
    const method = kind[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
    return method ? method(now, ...numbers.map(Number)) : press(now, tap);
  }, state);"""
PAD = """const start = module.digitsOf(it.decimals, it.start);
return tapped({}, start, it.taps, module.pressDigit).typed;"""
COUNTS = """const { CountPad } = module, alike = it.alike || "";
const row = ([id, start]) => ({ id, start, alike: alike.includes(id), blank: it.blanks });
const of = (starts) => CountPad.of(Object.entries(starts).map(row), 0);
const earlier = tapped(CountPad, of(it.starts), it.taps, CountPad.press);
const countPad = CountPad.keeping(of(it.then || it.starts), earlier);
return [countPad.numbers.map((each) => each.typed), countPad.at];"""
CARDS = """const { Picker } = module;
const earlier = tapped(Picker, Picker.of(it.field), it.taps, Picker.pick);
const picker = Picker.keeping(Picker.of(it.then), earlier);
const greyed = it.buttons.filter((button) => !Picker.canPick(picker, button)).join("");
return [Picker.answer(picker), Picker.isComplete(picker), greyed];"""


def test_the_scripts_agree_with_every_case(server, browser):
    page = Page(browser, f"http://{HOME}:{server.port}/t").page

    def run(script, body, given):
        module = f"const module = await import('/{static_files.path(script)}');"
        return page.evaluate(f"async (it) => {{ {module} {TAPPED} {body} }}", given)

    for case in CASES["pad"]:
        assert run("pad.js", PAD, case) == case["typed"], case
    for case in CASES["counts"]:
        assert run("pad.js", COUNTS, case) == [case["typed"], case["at"]], case
    for case in CASES["cards"]:
        field, then = (picker_json(cards_field(each)) for each in (case, case.get("then", case)))
        given = {"field": field, "then": then, "taps": case["taps"], "buttons": [*RANKS, *SUITS]}
        answer, complete, greyed = run("picker.js", CARDS, given)
        assert answer == {token(row): hand.split() for row, hand in case["answer"].items()}, case
        assert (complete, greyed) == (case.get("complete", False), case.get("greyed", greyed)), case
    for case in CASES["taps"]:
        taps = [USUAL_TAP | case["first"], USUAL_TAP | case["second"]]
        assert run("tap_rule.js", "return module.judge(...it);", taps) == case["outcome"], case
