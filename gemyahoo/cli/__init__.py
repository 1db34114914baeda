"""The command line, where the other packages are wired together."""
