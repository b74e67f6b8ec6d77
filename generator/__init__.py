"""The puzzles: making, proving, grading and explaining them. Internal to lapbook."""
