"""Triple Yahoo and TopYahtzee on a small GEM."""
