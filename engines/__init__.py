"""The rules of the games, and nothing else: no I/O, clock, randomness or Flet."""
