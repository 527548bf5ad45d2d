"""Holds JSON against the server's OpenAPI description, which must name every member."""

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "number": (int, float),
         "boolean": bool, "null": type(None)}


def resolve(description, node):
    if "$ref" not in node:
        return node
    found = description
    for key in node["$ref"].split("/")[1:]:
        found = found[key]
    return found


def members_of(description, value, schema):
    """Those of the schema, and of each of its cases that applies."""
    members = dict(schema.get("properties", {}))
    for case in schema.get("allOf", []):
        if not any(faults(description, {key: value.get(key) for key in case["if"]["properties"]},
                          case["if"])):
            members |= resolve(description, case["then"])["properties"]
    return members


def faults(description, value, schema, path=""):
    """A sentence for each way in which the value is not as described."""
    schema = resolve(description, schema)
    names = schema.get("type", list(TYPES))
    if "anyOf" in schema and all(any(faults(description, value, form)) for form in schema["anyOf"]):
        yield f"{path} has none of its forms"
    elif not isinstance(value, tuple(TYPES[n] for n in ([names] if names in [*TYPES] else names))):
        yield f"{path} is {type(value).__name__}, not {names}"
    elif value not in schema.get("enum", [schema.get("const", value)]):
        yield f"{path} cannot be {value!r}"
    elif isinstance(value, list):
        for item in value:
            yield from faults(description, item, schema.get("items", {}), path)
    elif isinstance(value, dict):
        yield from (f"{path} lacks {key}" for key in schema.get("required", []) if key not in value)
        members = members_of(description, value, schema)
        others = schema.get("additionalProperties", False if members else {})
        path += f"({value['kind']})" if "allOf" in schema else ""
        for key, member in value.items():
            if key in members or others is not False:
                yield from faults(description, member, members.get(key, others), f"{path}.{key}")
            else:
                yield f"{path}.{key} is not described in apps/serve/api.json"
