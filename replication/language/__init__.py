"""Words, syllables and languages, for the commands on a user's own texts."""
