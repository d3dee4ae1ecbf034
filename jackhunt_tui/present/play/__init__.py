"""A game under way on one screen: positions, gestures, the feed and hints."""
