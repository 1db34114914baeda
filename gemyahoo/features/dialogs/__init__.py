"""The dialogs that both games have."""
