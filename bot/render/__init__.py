"""A Diagnosis as markdown, terminal text or JSON."""
