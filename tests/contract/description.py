"""GitHub's OpenAPI description, as a judge of calls and webhooks."""

import json
import re

from jsonschema import Draft4Validator

# GitHub documents these in prose, for every operation or for renamed repositories, and omits them from the description.
UNLISTED_STATUSES = {301, 304, 307, 401, 403, 404}


def _with_null_unions(node):
    """OpenAPI 3.0's `nullable`, which JSON Schema does not know."""
    return {"anyOf": [{"type": "null"}, node]} if node.get("nullable") is True else node


class Description:
    def __init__(self, path):
        self._document = json.loads(path.read_bytes(), object_hook=_with_null_unions)
        self._validator = Draft4Validator(self._document)
        # Literal segments win, so that issues/comments/1 is not issue "comments".
        templates = sorted(self._document["paths"], key=lambda template: template.count("{"))
        self._patterns = [(re.compile(_pattern(template)), template) for template in templates]

    def operation(self, method, path):
        """The operation's id and definition."""
        path = re.sub(r"^/repositories/\d+", "/repos/owner/name", path)
        for pattern, template in self._patterns:
            if pattern.fullmatch(path) and (found := self._document["paths"][template].get(method.lower())):
                return found["operationId"], found
        raise AssertionError(f"GitHub has no {method} {path}")

    def call_faults(self, call):
        name, operation = self.operation(call.method, call.path)
        parameters = {each["name"]: each for each in map(self._resolved, operation.get("parameters", []))}
        for key, value in call.query.items():
            if key not in parameters:
                yield f"{name}: no parameter {key}"
            else:
                schema = parameters[key]["schema"]
                yield from self._faults(name, schema, int(value) if schema.get("type") == "integer" else value)
        if call.data is not None:
            yield from self._faults(name, operation["requestBody"]["content"]["application/json"]["schema"], call.data)
        response = operation["responses"].get(str(call.status))
        if response is None and call.status not in UNLISTED_STATUSES:
            yield f"{name}: no status {call.status}"
        if response and (content := self._resolved(response).get("content")):
            yield from self._faults(name, content["application/json"]["schema"], json.loads(call.answer))

    def event_faults(self, event):
        name = f"{event.name}-{event.payload['action']}".replace("_", "-")
        body = self._document["x-webhooks"][name]["post"]["requestBody"]
        return self._faults(name, body["content"]["application/json"]["schema"], event.payload)

    def _faults(self, name, schema, value):
        for error in self._validator.evolve(schema=schema).iter_errors(value):
            yield f"{name}: {error.json_path}: {error.message[-200:]}"

    def _resolved(self, node):
        if "$ref" not in node:
            return node
        _, _, section, name = node["$ref"].split("/")
        return self._document["components"][section][name]


def _pattern(template):
    return re.sub(r"\{[^}]+\}", "[^/]+", template.replace("/{path}", "(?:/.*)?"))
