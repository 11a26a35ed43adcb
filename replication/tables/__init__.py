"""Reading a user's files, and writing to a user's folders."""
