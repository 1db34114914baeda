"""The dice, the card and the status of any game, as one screen shows and works them."""
