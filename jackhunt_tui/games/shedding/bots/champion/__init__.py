"""The champion, which `hard` and the coach use: a trained model and a search. It needs numpy."""
