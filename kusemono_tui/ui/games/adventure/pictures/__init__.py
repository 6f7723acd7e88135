"""Pictures, drawn from the files in art/adventure. docs/art.md gives their format."""
