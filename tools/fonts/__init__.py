"""The sources of the fonts in fonts/, with the code that makes the files from them."""
