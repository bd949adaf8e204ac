name: example
transport: subprocess
worker: true
command: [python3, -B, "{data}/adapters/python/tosca_conform_worker.py", worker.py]
