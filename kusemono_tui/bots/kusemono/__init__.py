"""Bots for kusemono."""
