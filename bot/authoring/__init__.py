"""For rule writers: check, draft, backtest, and the report on a pull request."""
