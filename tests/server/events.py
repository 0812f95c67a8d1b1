"""Webhook requests made by hand, for tests of what GitHub itself would never send."""

import hashlib
import hmac
import json

SECRET = "the webhook secret"


def opened(number=1, **changes):
    payload = {
        "action": "opened",
        "issue": {"number": number, "body": None, "user": None},
        "repository": {"id": 5, "full_name": "lab/detector"},
        "installation": {"id": 7},
    }
    return json.dumps({**payload, **changes}).encode()


def signed(body, event="issues", secret=SECRET):
    return {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": "delivery-1",
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest(),
    }
