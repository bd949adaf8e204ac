name: unfurl
description: Unfurl, behind a Python worker
transport: subprocess
install: 1.2.0
worker: true
command: ["{installed}/bin/python", -B, -Xutf8, -Wignore, ../python/tosca_conform_worker.py, worker.py]
env: {PYTHONPATH: "", PYTHONHASHSEED: "0", UNFURL_HOME: "", UNFURL_LOGGING: critical}
