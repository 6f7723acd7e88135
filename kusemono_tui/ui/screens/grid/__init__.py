"""The screens that the games on a grid share."""
