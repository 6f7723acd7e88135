"""Everything on screen. docs/architecture.md follows a key through these folders."""
