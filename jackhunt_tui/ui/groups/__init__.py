"""The screens about groups."""
