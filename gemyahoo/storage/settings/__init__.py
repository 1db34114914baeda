"""What players have chosen."""
