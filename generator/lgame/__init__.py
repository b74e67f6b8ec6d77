"""The L-Game, by Edward de Bono, and its variants, as puzzles."""
