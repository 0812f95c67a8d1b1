"""Getting an App registered, and checking that it is set up right."""
