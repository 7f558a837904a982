"""Flet's entry point: `flet run`, the phone app and the static site all start here."""

from companion.hosts import run_app

run_app()
