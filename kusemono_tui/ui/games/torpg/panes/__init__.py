"""The lists beside the map: your actives and modules, and what is in sight."""
