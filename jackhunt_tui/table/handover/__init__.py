"""Moving an evening to the computer of one of its guests."""
