"""JSON Schemas of the files that people type, for their text editors to complete and check."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from engine.rules import RULE_SETS, rule_set
from engine.setup import FORMAT, Scenario
from scenarios.armies import Army


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        """An editor's own YAML reader takes the name 1984 for a number."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().default_schema(schema)
        if not isinstance(described.get("default"), str | int | float):
            described.pop("default", None)
        return described

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"], "required": ["kind"]}


def scenario_schema() -> dict[str, Any]:
    """With the `options` of whichever rule set the file names."""
    options = {name: rule_set(name).options_type for name in RULE_SETS}
    schema, references = _schema(Scenario, *options.values())
    for part in schema["$defs"].values():  # a file names each mesh, which gives a piece its size
        if "mesh" in part.get("properties", ()):
            part["properties"]["mesh"] = {"anyOf": [{"type": "string"}, part["properties"]["mesh"]]}
            part["required"] = [key for key in part["required"] if key != "size"]
    default = Scenario.model_fields["rules"].default
    schema["allOf"] = [
        {
            "if": {
                "properties": {"rules": {"const": name}},
                "required": ["rules"] * (name != default),
            },
            "then": {"properties": {"options": references[kind]}},
        }
        for name, kind in options.items()
    ]
    return schema


def army_schema() -> dict[str, Any]:
    schema, _ = _schema(Army)
    schema["properties"]["format"] = {"const": FORMAT}
    return schema


def _schema(root: Any, *others: Any) -> tuple[dict[str, Any], dict[Any, Any]]:
    found, shared = models_json_schema(
        [(kind, "validation") for kind in (root, *others)], schema_generator=_AsTyped
    )
    heading = {"$schema": _AsTyped.schema_dialect, "title": f"Highground {root.__name__.lower()}"}
    own = shared["$defs"].pop(root.__name__)
    return own | heading | shared, {kind: reference for (kind, _), reference in found.items()}
