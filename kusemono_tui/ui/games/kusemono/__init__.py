"""The screens of kusemono."""
