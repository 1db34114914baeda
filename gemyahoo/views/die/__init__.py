"""The picture of one die."""
