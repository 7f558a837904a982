"""Amounts, the fewest transfers, and ways to pay. Tableside never holds or moves money."""
