"""Coloured text: inks, lines and large letters."""
