"""A night: its seats, its log, and all that is computed from them."""
