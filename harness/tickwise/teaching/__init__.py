"""Verifies the outputs that books and articles claim. See docs/teaching.md."""
