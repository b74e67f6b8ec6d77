"""One function for each document: it checks, makes the puzzles, typesets and writes."""
