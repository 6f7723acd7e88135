"""Runs on disk. docs/storage.md gives the format and the promises."""
