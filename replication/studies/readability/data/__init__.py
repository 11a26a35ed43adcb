"""The corpus, its split and the concept pools."""
