"""One screen at a table: its state, its gestures and its words."""
