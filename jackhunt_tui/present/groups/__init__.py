"""What the screens and the command about groups show, and what their rows do."""
