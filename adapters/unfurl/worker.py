"""Unfurl: validates a template as `unfurl validate` does, then evaluates it in an ensemble. Nothing is deployed."""

import copy
import functools
import importlib.metadata
import os
import traceback
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any

# The package puts its own fork of toscaparser on the path; each case would otherwise import this module anew.
import unfurl.graphql  # noqa: F401

# isort: split
import ruamel.yaml
import yaml
from tosca_conform_worker import Accepted, Case, Json, Processor, Rejected, Unsupported
from toscaparser.common.exception import ExceptionCollector, TOSCAException
from toscaparser.prereq.csar import CSAR
from unfurl import yamlloader
from unfurl.job import JobOptions
from unfurl.plan import DeployPlan
from unfurl.result import serialize_value
from unfurl.spec import ToscaSpec
from unfurl.util import DefaultValidatingLatestDraftValidator as SchemaValidator
from unfurl.util import UnfurlError, UnfurlValidationError
from unfurl.yamlmanifest import YamlManifest, get_manifest_schema

REJECTIONS = (UnfurlValidationError, TOSCAException, yaml.YAMLError, ruamel.yaml.YAMLError)


def is_rejection(error: Exception) -> bool:
    if isinstance(error, REJECTIONS):
        return True
    if isinstance(error, UnfurlError):
        # It raises this for a fault that shows in evaluation, and also wraps in it whatever else goes wrong.
        return error.stackInfo is None or is_rejection(error.stackInfo[1])
    # A finding of any class is raised from here when nothing collects it.
    frames = traceback.extract_tb(error.__traceback__)
    return bool(frames) and frames[-1].name == "appendException"


def unpack(case: Case) -> Path:
    archive = CSAR(str(case.file), True, str(case.scratch / "csar"))
    ExceptionCollector.start()
    archive.validate()
    ExceptionCollector.stop()
    if ExceptionCollector.exceptionsCaught():
        raise Rejected(*ExceptionCollector.getExceptionsReport(full=False))
    return Path(archive.unzip_dir, archive.main_template_file_name)


def instantiate(document: Json, file: Path, inputs: Json) -> Any:
    ensemble = {
        "apiVersion": "unfurl/v1alpha1",
        "kind": "Ensemble",
        "spec": {"service_template": document, "inputs": inputs},
    }
    # Imports are found beside this path, and a file that had the name would be read in place of the ensemble.
    manifest = YamlManifest(ensemble, path=str(file.with_name(f"{uuid.uuid4()}.yaml")), validate=False)
    plan = DeployPlan(manifest.rootResource, manifest.tosca, JobOptions())
    for template in plan._get_templates():
        plan.create_resource(template)
    return manifest.rootResource


def evaluate_properties(instance: Any) -> Mapping[str, object]:
    names = [name for name in instance.template.properties if name in instance.attributes]
    return {name: serialize_value(instance.attributes[name]) for name in names}


def describe_node(node: Any) -> Json:
    return {
        "template": node.template.name,
        "properties": evaluate_properties(node),
        "capabilities": {each.name: evaluate_properties(each) for each in node.capabilities},
        "relationships": [
            {
                "requirement": each.template.requirement.name,
                "target": each.target.template.name,
                "capability": each.parent.name,
                "type": each.template.type,
                "properties": evaluate_properties(each),
            }
            for each in node.requirements
        ],
    }


def process(case: Case) -> Accepted:
    if case.file.name.endswith((".tar", ".tar.gz")):
        raise Unsupported("Unfurl reads only zip archives")
    file = unpack(case) if case.file.suffix == ".csar" else case.file
    document = yamlloader.YamlConfig(path=str(file)).config
    # An ensemble overwrites the version line, so the file is first validated alone. That changes the document.
    ToscaSpec(copy.deepcopy(document), path=str(file))
    if case.validate_only:
        return Accepted()
    root = instantiate(document, file, case.inputs)
    return Accepted(
        outputs=serialize_value(root.attributes["outputs"]),
        nodes=[describe_node(node) for node in root.get_self_and_descendants() if node is not root],
    )


# This compiles the YAML loader's patterns and the schema's once for all cases. It loads no TOSCA type.
yamlloader.YamlConfig("kind: [a, 1, 1.0, true, ~]", validate=False, schema=get_manifest_schema(""))


@functools.cache
def check_manifest_schema_once() -> None:
    """Unfurl checks its own JSON schema for each ensemble. The schema is constant, so one check serves every case."""
    check, checked = SchemaValidator.check_schema, get_manifest_schema("")
    check(checked)
    SchemaValidator.check_schema = staticmethod(lambda schema: None if schema == checked else check(schema))


os.register_at_fork(before=check_manifest_schema_once)

PROCESSOR = Processor(
    name="unfurl",
    version=importlib.metadata.version("unfurl"),
    specs=["simple-1.3"],
    features=[
        *("resolve", "outputs", "graph", "typed-numbers", "csar", "urls"),
        *("version:tosca_simple_yaml_1_0", "version:tosca_simple_yaml_1_2"),
    ],
    process=process,
    is_rejection=is_rejection,
)
