"""OpenStack's tosca-parser. It evaluates get_input and get_property; another call is reported as it was written."""

import importlib.metadata
from collections.abc import Iterator
from typing import Any

import yaml
from tosca_conform_worker import Accepted, Case, Json, Processor, Rejected, Unsupported
from toscaparser import functions
from toscaparser.common.exception import ExceptionCollector, TOSCAException, ValidationError
from toscaparser.tosca_template import ToscaTemplate

# For a file that it finds invalid it collects exceptions of any class, and then raises one ValidationError.


def raise_collected() -> None:
    errors = ExceptionCollector.getExceptions()
    findings = [f"{type(error).__name__}: {error}" for error in errors if not isinstance(error, NotImplementedError)]
    if findings:
        raise Rejected(*findings)
    if errors:
        raise Unsupported(errors[0])


def evaluate(value: Any, topology: Any, context: Any) -> Any:
    value = functions.get_function(topology, context, value)
    while isinstance(value, functions.Function):
        result = value.result()
        value = {value.name: value.args} if result is value else result
    return value


def evaluate_properties(entity: Any, topology: Any, context: Any) -> Json:
    return {each.name: evaluate(each.value, topology, context) for each in entity.get_properties_objects()}


def describe_relationships(node: Any, topology: Any) -> Iterator[Json]:
    # The public `relationships` drops the requirements' names, so this makes the call that it is built from.
    for requirement in node.requirements or ():
        for name, assignment in requirement.items():
            if target := next(iter((node._get_explicit_relationship(requirement, assignment) or {}).values()), None):
                # An inline relationship is filed with its target, and a named template with its source.
                relationship = (target.relationship_tpl or node.relationship_tpl)[-1]
                yield {
                    "requirement": name,
                    "target": target.name,
                    "type": relationship.type,
                    "properties": evaluate_properties(relationship, topology, relationship),
                }


def describe_node(node: Any, topology: Any) -> Json:
    capabilities = node.get_capabilities_objects()
    return {
        "template": node.name,
        "properties": evaluate_properties(node, topology, node),
        "capabilities": {each.name: evaluate_properties(each, topology, node) for each in capabilities},
        "relationships": list(describe_relationships(node, topology)),
    }


def process(case: Case) -> Accepted:
    if case.file.name.endswith((".tar", ".tar.gz")):
        raise Unsupported("tosca-parser reads only zip archives")
    try:
        template = ToscaTemplate(str(case.file), parsed_params=case.inputs)
    except ValidationError:
        raise_collected()
        raise
    topology = getattr(template, "topology_template", None)
    if case.validate_only or not (topology and topology.tpl):
        return Accepted()
    ExceptionCollector.start()
    accepted = Accepted(
        outputs={output.name: evaluate(output.value, topology, topology.outputs) for output in topology.outputs},
        nodes=[describe_node(node, topology) for node in topology.nodetemplates],
    )
    raise_collected()
    return accepted


OLDER_LINES = [f"tosca_simple_yaml_1_{minor}" for minor in range(3)]

PROCESSOR = Processor(
    name="tosca-parser",
    version=importlib.metadata.version("tosca-parser"),
    specs=["simple-1.3"],
    features=[
        *("resolve", "outputs", "graph", "typed-numbers", "csar", "urls"),
        *(f"version:{line}" for line in OLDER_LINES if line in ToscaTemplate.VALID_TEMPLATE_VERSIONS),
    ],
    process=process,
    is_rejection=lambda error: isinstance(error, (TOSCAException, yaml.YAMLError)),
)
