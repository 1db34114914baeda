"""Commands for working on the project; run them from the checkout's root."""
