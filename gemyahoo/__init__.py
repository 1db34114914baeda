"""Triple Yahoo, TopYahtzee, Classic Yahoo and Yatzy, on a small GEM."""
