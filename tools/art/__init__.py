"""The pictures of GEM and of the games, made from text sheets and small renderers."""
