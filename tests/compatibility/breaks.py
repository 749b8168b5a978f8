"""Finds what a new OpenAPI schema breaks for clients of an old one."""

AT_MOST = ("maximum", "maxLength", "maxItems")
AT_LEAST = ("minimum", "minLength", "minItems")


def breaks(old, new):
    """Return a sentence for each break."""
    found = []
    for path, item in old["paths"].items():
        for method, before in item.items():
            where = f"{method.upper()} {path}"
            if after := new["paths"].get(path, {}).get(method):
                found += _operation_breaks(where, before, after)
            else:
                found.append(f"{where} is gone")
    for name, before in old["components"]["schemas"].items():
        if after := new["components"]["schemas"].get(name):
            found += _object_breaks(name, before, after, sent=name.endswith("Request"))
        else:
            found.append(f"{name} is gone")
    return found


def _operation_breaks(where, before, after):
    if before["operationId"] != after["operationId"] or before["tags"][0] != after["tags"][0]:
        yield f"{where} has another name in generated clients"
    if {} in before.get("security", [{}]) and {} not in after.get("security", [{}]):
        yield f"{where} now needs a token"
    yield from _object_breaks(where, _parameters(before), _parameters(after), sent=True)
    if _contents(before.get("requestBody", {})) - _contents(after.get("requestBody", {})):
        yield f"{where} takes another body"
    for status, answer in before["responses"].items():
        now = after["responses"].get(status)
        if now is None or _contents(answer) - _contents(now):
            yield f"{where} has another answer for {status}"


def _parameters(operation):
    parameters = operation.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


def _contents(message):
    return {(media, _kind(each["schema"])) for media, each in message.get("content", {}).items()}


def _kind(schema):
    if "allOf" in schema:
        return _kind(schema["allOf"][0])
    if "items" in schema:
        return f"list of {_kind(schema['items'])}"
    return schema.get("$ref") or f"{schema.get('type')} {schema.get('format')}"


def _object_breaks(where, before, after, *, sent):
    was_required, is_required = set(before.get("required", ())), set(after.get("required", ()))
    for name in sorted(is_required - was_required if sent else was_required - is_required):
        yield f"{where}.{name} is {'now' if sent else 'no longer'} required"
    for name, field in before.get("properties", {}).items():
        now = after.get("properties", {}).get(name)
        if now is None or _kind(now) != _kind(field):
            yield f"{where}.{name} is gone, or of another type"
        elif sent and _is_narrower(now, field):
            yield f"{where}.{name} accepts less"
        elif not sent and now.get("nullable") and not field.get("nullable"):
            yield f"{where}.{name} may now be null"


def _is_narrower(now, before):
    return (
        now.get("nullable", 0) < before.get("nullable", 0)
        or any(now[key] < before.get(key, float("inf")) for key in AT_MOST if key in now)
        or any(now[key] > before.get(key, -float("inf")) for key in AT_LEAST if key in now)
    )
