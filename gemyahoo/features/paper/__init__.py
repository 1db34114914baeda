"""Printing, as one-page PDF files."""
