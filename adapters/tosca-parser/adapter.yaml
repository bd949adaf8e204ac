name: tosca-parser
description: OpenStack tosca-parser, behind a Python worker
transport: subprocess
install: 2.15.0
worker: true
command: ["{installed}/bin/python", -B, -Xutf8, -Wignore, ../python/tosca_conform_worker.py, worker.py]
env: {PYTHONPATH: "", PYTHONHASHSEED: "0"}
