"""Games that can be played on: saved ones, the autosave, unfinished/ and the trash."""
