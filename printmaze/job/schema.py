"""The job format as JSON Schema, for editors."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from printmaze.job.model import Job


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # The model's defaults are text, which an editor would insert in quotes: "none" would then be printed.
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def job_schema() -> JsonSchemaValue:
    return {"$schema": _ForEditors.schema_dialect} | Job.model_json_schema(schema_generator=_ForEditors)
