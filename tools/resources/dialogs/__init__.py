"""The dialogs that both games have. Each module offers `trees()`."""
