"""cuda-triage. This package is internal: the command and its JSON are the interface."""
