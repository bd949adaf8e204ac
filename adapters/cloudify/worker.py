"""Cloudify's DSL parser: parses a blueprint, plans a deployment and evaluates its outputs, without a manager."""

import contextlib
import dis
import importlib.metadata
from typing import NoReturn

import yaml
from cloudify.exceptions import NonRecoverableError
from dsl_parser import exceptions, functions, parser, tasks, version
from tosca_conform_worker import Accepted, Case, Json, Processor, Unsupported

RELEASE = importlib.metadata.version("cloudify-common")
# Parsing and planning leave the modules and classes of these releases as they were. A fork would triple a case's time.
STATELESS_RELEASES = ("7.0.5",)

REJECTIONS = (
    yaml.YAMLError,  # It wraps the errors of YAML's parser, and lets those of the scanner and composer through.
    NonRecoverableError,  # From its checks of a schedule's times.
    exceptions.DSLParsingException,
    exceptions.ConstraintException,
    exceptions.MissingRequiredInputError,
    exceptions.UnknownInputError,
    exceptions.InputEvaluationError,
    exceptions.FunctionEvaluationError,
    exceptions.FunctionValidationError,
    exceptions.EvaluationRecursionLimitReached,
    exceptions.UnknownSysEntityError,
    exceptions.UnknownSysPropertyError,
    exceptions.IllegalConnectedToConnectionType,
    exceptions.UnsupportedRelationship,
    exceptions.UnsupportedAllToOneInGroup,
)
# These modules also report a fault of the blueprint by raising ValueError or KeyError.
MODULES_WITH_PLAIN_REJECTIONS = ("dsl_parser.functions", "dsl_parser.elements.operation")


def is_rejection(error: Exception) -> bool:
    if isinstance(error, REJECTIONS):
        return not isinstance(error, exceptions.DSLParsingSchemaAPIException)  # A fault in the parser's own schema.
    origin = error.__traceback__
    while origin and origin.tb_next:
        origin = origin.tb_next
    # A `raise` statement is deliberate; the same exception from a failed look-up or conversion is a crash.
    return (
        origin is not None
        and isinstance(error, (ValueError, KeyError))
        and origin.tb_frame.f_globals["__name__"] in MODULES_WITH_PLAIN_REJECTIONS
        and dis.opname[origin.tb_frame.f_code.co_code[origin.tb_lasti]] == "RAISE_VARARGS"
    )


class NoManager:
    """Stands where Cloudify would ask a manager, for a secret, a label or another deployment."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Unsupported("only a Cloudify manager can check an input that names one of its objects")


class PlanStorage(NoManager):
    """The storage that Cloudify's functions read, for a deployment that has been planned and not yet installed."""

    def __init__(self, plan: Json) -> None:
        self.instances: list[Json] = plan["node_instances"]
        self.get_input = plan["inputs"].__getitem__
        self.get_node = {node["id"]: node for node in plan["nodes"]}.__getitem__
        self.get_node_instance = {instance["id"]: instance for instance in self.instances}.__getitem__
        # A plan's instances have random ids and no index. A manager numbers them from 1 as it stores them.
        for node in plan["nodes"]:
            for index, instance in enumerate(self.get_node_instances(node["id"]), start=1):
                instance["index"] = index

    def get_node_instances(self, node_id: str) -> list[Json]:
        return [instance for instance in self.instances if instance["node_id"] == node_id]


def evaluate_outputs(plan: Json, storage: PlanStorage) -> Json:
    outputs: Json = {}
    for name, definition in plan["outputs"].items():
        with contextlib.suppress(Unsupported):  # Its value is unknown, and the blueprint none the worse.
            outputs |= functions.evaluate_outputs({name: definition}, storage)
    return outputs


def describe_instance(instance: Json, storage: PlanStorage) -> Json:
    node = storage.get_node(instance["node_id"])
    properties = {(each["type"], each["target_id"]): each["properties"] for each in node["relationships"]}
    return {
        "template": node["id"],
        "index": instance["index"] - 1,
        "properties": node["properties"],
        "capabilities": {name: each["properties"] for name, each in node["capabilities"].items()},
        "relationships": [
            {
                "target": each["target_name"],
                "target_index": storage.get_node_instance(each["target_id"])["index"] - 1,
                "type": each["type"],
                "properties": properties[each["type"], each["target_name"]],
            }
            for each in instance["relationships"]
        ],
    }


def process(case: Case) -> Accepted:
    blueprint = parser.parse_from_path(str(case.file))
    if case.validate_only:
        return Accepted()
    # Planning only asks whether each secret exists, which is a matter of the manager and not of the blueprint.
    plan = tasks.prepare_deployment_plan(
        blueprint, inputs=case.inputs, get_secret_method=lambda _key: None, values_getter=NoManager()
    )
    storage = PlanStorage(plan)
    return Accepted(
        outputs=evaluate_outputs(plan, storage),
        nodes=[describe_instance(instance, storage) for instance in storage.instances],
    )


PROCESSOR = Processor(
    name="cloudify",
    version=RELEASE,
    specs=["cloudify-dsl"],
    features=[
        *("resolve", "outputs", "graph", "typed-numbers", "urls"),
        *(f"version:{line}" for line in version.SUPPORTED_VERSIONS if line != version.DSL_VERSION_1_3),
    ],
    process=process,
    is_rejection=is_rejection,
    fork=RELEASE not in STATELESS_RELEASES,
)
