# The GitHub App's manifest. Set-up mode registers the App from it, and `cuda-triage check-setup` holds the App to it.
# Editing it does not change an App that is already registered.

name: cuda-triage
description: Answers CUDA crash reports with the likely causes and what to post next.
public: false

default_permissions:
  issues: write         # comments, labels and reactions
  checks: write         # the rule check on pull requests
  contents: read        # a repository's config and rules
  pull_requests: read   # which files a pull request changes
  metadata: read        # a commenter's role

# Requests to re-run a check arrive without a subscription.
default_events:
  - issues
  - issue_comment
  - pull_request
