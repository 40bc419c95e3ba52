"""Campaigns: runs the fuzzing executable on several cores, and keeps and replays what it finds."""
