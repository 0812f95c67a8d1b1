"""The GitHub App as a service: webhook, queue, workers, health and metrics."""
