name: example
transport: in-process
library: plugin.so
