"""The static site carries only the icons that the screens use."""

import ast
import io

from fontTools.ttLib import TTFont

from companion.ui.compat import client_files
from harness.serving import ROOT
from scripts.build_site import only_our_icons


def icons_in(file):
    """What the file takes from `ft.Icons`, or from any name that it gives to that."""
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    names = {"ft.Icons"}
    for node in nodes:
        if isinstance(node, ast.Assign):
            targets, values = (getattr(it, "elts", [it]) for it in (node.targets[0], node.value))
            pairs = zip(targets, values, strict=False)
            names |= {ast.unparse(name) for name, it in pairs if ast.unparse(it) == "ft.Icons"}
    attributes = (it for it in nodes if isinstance(it, ast.Attribute) and it.attr.isupper())
    return {it.attr for it in attributes if ast.unparse(it.value) in names}


def test_the_sites_font_has_every_icon_that_a_screen_names_and_no_other():
    whole = (client_files.folder() / "assets/fonts/MaterialIcons-Regular.otf").read_bytes()
    kept = TTFont(io.BytesIO(only_our_icons(whole))).getBestCmap().values()
    named = set().union(*map(icons_in, (ROOT / "companion").rglob("*.py")))
    assert {"UNDO", "BACKSPACE_OUTLINED"} <= named
    assert {glyph.removesuffix("_baseline").upper() for glyph in kept} == named
