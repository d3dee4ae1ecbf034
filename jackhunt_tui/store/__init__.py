"""Records, settings, tokens and certificates: the only code that writes files."""
