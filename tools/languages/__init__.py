"""The translations: a .po file for each language, and what makes the catalogues of them."""
