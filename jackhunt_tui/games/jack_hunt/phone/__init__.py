"""Jack Hunt on a phone: its picture, and the script and styles that draw it."""
