"""Judging gear, and dealing with a whole pack of it at once."""
