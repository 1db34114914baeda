"""The dialogs that every game has. Each module offers `trees()`."""
