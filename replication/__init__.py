"""Reruns two NLP papers and checks each of their claims."""
