"""L.A.P., the game by Lech Pijanowski, as a puzzle."""
