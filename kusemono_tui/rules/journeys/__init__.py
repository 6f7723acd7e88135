"""Exploring, travelling and running, for every game on a grid. They know only what a view does."""
