"""xOpera: parses a template, instantiates it and evaluates its values. Nothing is deployed."""

import importlib.metadata
import importlib.util
import inspect
import traceback
import zipfile
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

import opera.error
import yaml
from opera.storage import Storage
from opera.value import Value
from tosca_conform_worker import Accepted, Case, Json, Processor, Unsupported

# From 0.7.0 on the parser is a package of its own, with its own exceptions, and it also reads a draft of TOSCA 2.0.
SEPARATE_PARSER = importlib.util.find_spec("opera_tosca_parser") is not None
if SEPARATE_PARSER:
    import opera_tosca_parser.error as parser_error
    from opera.instance.topology import Topology
    from opera_tosca_parser.commands.parse import parse
else:
    parser_error = opera.error
    from opera.parser import tosca
    from opera.parser.tosca.csar import CloudServiceArchive

# The earliest releases read an archive only as they deploy it, and do not take the name of a value that they evaluate.
READS_CSAR = SEPARATE_PARSER or hasattr(CloudServiceArchive, "create")
EVAL_TAKES_NAME = "key" in inspect.signature(Value.eval).parameters

REJECTIONS = (parser_error.ParseError, parser_error.DataError, opera.error.DataError, yaml.YAMLError)


def load_template(case: Case) -> Any:
    if case.file.name.endswith((".tar", ".tar.gz")):
        raise Unsupported("xOpera reads only zip archives")  # It would read a tar file as YAML text.
    if SEPARATE_PARSER:
        return parse(case.file, case.inputs)[0]
    directory, entry = case.file.parent, PurePath(case.file.name)
    if zipfile.is_zipfile(case.file):
        archive = CloudServiceArchive.create(case.file)
        archive.validate_csar()
        directory, entry = case.scratch / "csar", archive.get_entrypoint()
        with zipfile.ZipFile(case.file) as packed:
            packed.extractall(directory)
    return tosca.load(directory, entry).get_template(case.inputs)


def awaits_deployment(error: Exception) -> bool:
    """Whether evaluation stopped at an attribute that only a deployment would set, which is no fault of the file."""
    calls = [frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)]
    return calls[-2:] == ["get_attribute", "eval"] and str(error).startswith("Cannot use an unset value")


def evaluate(values: Mapping[str, Any], context: Any) -> Json:
    """Evaluates the values that are set, leaving out those that await a deployment."""
    evaluated = {}
    for name, value in values.items():
        try:
            if value.present:
                evaluated[name] = value.eval(context, name) if EVAL_TAKES_NAME else value.eval(context)
        except REJECTIONS as error:
            if not awaits_deployment(error):
                raise
    return evaluated


def capability_properties(capability: Any) -> Json:
    """It keeps these as they were written, and get_property gives them so. Some releases wrap them in a tuple."""
    properties = capability.properties[0] if isinstance(capability.properties, tuple) else capability.properties
    return {name: value.data for name, value in (properties or {}).items()}


def describe_node(node: Any) -> Json:
    return {
        "template": node.template.name,
        "properties": evaluate(node.template.properties, node),
        "capabilities": {each.name: capability_properties(each) for each in node.template.capabilities},
        "relationships": [
            {
                "requirement": requirement,
                "target": edge.target.template.name,
                "type": edge.template.types[0],
                "properties": evaluate(edge.template.properties, edge),
            }
            for requirement, edges in node.out_edges.items()
            for edge in edges.values()
        ],
    }


def process(case: Case) -> Accepted:
    template = load_template(case)
    if case.validate_only:
        return Accepted()
    storage = Storage(case.scratch / "instances")
    topology = Topology.instantiate(template, storage) if SEPARATE_PARSER else template.instantiate(storage)
    outputs = {name: output["value"] for name, output in template.outputs.items()}
    return Accepted(
        outputs=evaluate(outputs, topology if SEPARATE_PARSER else template),
        nodes=[describe_node(node) for node in topology.nodes.values()],
    )


PROCESSOR = Processor(
    name="xopera",
    version=importlib.metadata.version("opera"),
    specs=["simple-1.3", "tosca-2.0"] if SEPARATE_PARSER else ["simple-1.3"],
    features=["resolve", "outputs", "graph", "typed-numbers", *(["csar"] if READS_CSAR else [])],
    process=process,
    is_rejection=lambda error: isinstance(error, REJECTIONS),
    fork=False,  # It builds everything anew for each file, even the normative types.
)
