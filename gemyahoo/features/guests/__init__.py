"""The host's side of playing with guests: who is invited, and the dialog that shows their links."""
