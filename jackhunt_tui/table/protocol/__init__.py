"""What crosses a link, and the client that checks it."""
