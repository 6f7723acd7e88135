"""Help for the player. Each aid takes views and never the state, so it gives nothing away."""
