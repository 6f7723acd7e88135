"""TORPG's screens."""
