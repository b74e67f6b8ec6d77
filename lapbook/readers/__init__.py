"""Readers of the files that users save or type."""
