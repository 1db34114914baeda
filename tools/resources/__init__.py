"""The sources of the resource files."""
