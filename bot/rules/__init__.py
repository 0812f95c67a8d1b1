"""From YAML to a validated, compiled knowledge base."""
