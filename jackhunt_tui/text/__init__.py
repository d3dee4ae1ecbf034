"""Text for readers: phrases, languages and their catalogs, cleaning, and glyphs."""
