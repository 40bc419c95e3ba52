"""Stated rules about scheduling: reading them, and putting them to the test."""
