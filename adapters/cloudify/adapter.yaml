name: cloudify
description: Cloudify's DSL parser, behind a Python worker
transport: subprocess
install: 7.0.5
worker: true
command: ["{installed}/bin/python", -B, -Xutf8, -Wignore, ../python/tosca_conform_worker.py, worker.py]
env: {PYTHONPATH: "", PYTHONHASHSEED: "0"}
