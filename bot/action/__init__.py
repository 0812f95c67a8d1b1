"""The bot inside a GitHub Actions job: one event, no queue."""
