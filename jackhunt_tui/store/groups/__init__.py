"""Groups on disk: the results in the journals, what the host has changed or merged in, and the saved file."""
