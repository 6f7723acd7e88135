"""The NPCs' stock, prices and services."""
