"""TopYahtzee."""
