"""lapbook."""
