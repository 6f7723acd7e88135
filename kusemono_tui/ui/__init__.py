"""All that touches Textual: the shell here, and each game in a folder of its own."""
