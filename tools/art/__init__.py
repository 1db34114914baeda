"""The pictures of GEM and of both games, made from text sheets and small renderers."""
