"""The Flet app: the screen of the phone in the middle of the table."""
