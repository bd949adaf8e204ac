/* The types that TOSCA 1.x imported implicitly (6.7.2), known here only to explain why one is missing. */
#include "files/file.h"

#include <string.h>

bool name_is_of_simple_profile(const char *name) {
    static const char prefix[] = "tosca.";
    /* clang-format off */
    static const char *const names[] = {
        "artifacts.Deployment", "artifacts.Deployment.Image", "artifacts.Deployment.Image.VM", "artifacts.File",
        "artifacts.Implementation", "artifacts.Implementation.Bash", "artifacts.Implementation.Python",
        "artifacts.Root", "artifacts.template", "capabilities.Attachment", "capabilities.Compute",
        "capabilities.Container", "capabilities.Endpoint", "capabilities.Endpoint.Admin",
        "capabilities.Endpoint.Database", "capabilities.Endpoint.Public", "capabilities.Network", "capabilities.Node",
        "capabilities.OperatingSystem", "capabilities.Root", "capabilities.Scalable", "capabilities.Storage",
        "capabilities.network.Bindable", "capabilities.network.Linkable", "datatypes.Credential", "datatypes.Root",
        "datatypes.TimeInterval", "datatypes.json", "datatypes.network.NetworkInfo", "datatypes.network.PortDef",
        "datatypes.network.PortInfo", "datatypes.network.PortSpec", "datatypes.xml", "groups.Root", "interfaces.Root",
        "interfaces.node.lifecycle.Standard", "interfaces.relationship.Configure", "nodes.Abstract.Compute",
        "nodes.Abstract.Storage", "nodes.BlockStorage", "nodes.Compute", "nodes.Container.Application",
        "nodes.Container.Runtime", "nodes.DBMS", "nodes.Database", "nodes.LoadBalancer", "nodes.ObjectStorage",
        "nodes.Root", "nodes.SoftwareComponent", "nodes.Storage.BlockStorage", "nodes.Storage.ObjectStorage",
        "nodes.WebApplication", "nodes.WebServer", "nodes.network.Network", "nodes.network.Port",
        "policies.Performance", "policies.Placement", "policies.Root", "policies.Scaling", "policies.Update",
        "relationships.AttachesTo", "relationships.ConnectsTo", "relationships.DependsOn", "relationships.HostedOn",
        "relationships.Root", "relationships.RoutesTo", "relationships.network.BindsTo",
        "relationships.network.LinksTo", NULL};
    /* clang-format on */
    return g_str_has_prefix(name, prefix) && g_strv_contains(names, name + strlen(prefix));
}
