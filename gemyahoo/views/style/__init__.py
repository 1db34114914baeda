"""What every view draws with: colours, lettering, pictures and names."""
