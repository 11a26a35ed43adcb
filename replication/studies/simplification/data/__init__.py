"""The two rated datasets, and the way out to the real tools and back."""
