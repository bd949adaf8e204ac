node_types: {
