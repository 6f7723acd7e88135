"""Running on a real terminal. Only this folder uses Textual's private names."""
