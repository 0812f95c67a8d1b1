"""From pasted text to a Report: cleaning, tracebacks, and environment facts with the line each came from."""
