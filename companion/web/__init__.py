"""The HTTP API, its events, and the pages that followers see."""
