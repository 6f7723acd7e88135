"""The screens that put a cursor on the map: aiming, examining, planning and travel."""
