"""Reading what people write and what the games store: TOML, map pictures and states."""
