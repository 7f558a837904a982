"""Past nights, from the spreadsheets that groups keep. `reading.read` is the way in."""
