"""A run step by step, and its three views."""
