"""Makes a folder that runs by double click, for people with no Python."""
