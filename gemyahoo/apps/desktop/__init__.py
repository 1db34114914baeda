"""The GEM desktop behind the windows."""
