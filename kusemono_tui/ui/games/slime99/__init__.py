"""The screens of Slime99."""
