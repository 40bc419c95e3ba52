"""Runs the fuzzing executable on several cores, and keeps what it finds."""
