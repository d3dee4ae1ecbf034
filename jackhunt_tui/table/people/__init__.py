"""The people of an evening: who they are, where each one is, and how they get a seat."""
