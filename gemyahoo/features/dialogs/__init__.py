"""The dialogs that every game has."""
