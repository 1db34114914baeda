"""The GEM programs; none imports another."""
