"""How to play well: the solver behind computer players, hints and reviews."""
