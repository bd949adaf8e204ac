name: reference
description: The TOSCA 2.0 processor that ships with tosca-conform
transport: in-process
library: "{lib}/reference.so"
