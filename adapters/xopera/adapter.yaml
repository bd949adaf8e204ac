name: xopera
description: xOpera, behind a Python worker
transport: subprocess
install: 0.7.0
worker: true
command: ["{installed}/bin/python", -B, -Xutf8, -Wignore, ../python/tosca_conform_worker.py, worker.py]
env: {PYTHONPATH: "", PYTHONHASHSEED: "0"}
