"""What to do on a thread: read it as it stands, decide what should be there, write the difference."""
