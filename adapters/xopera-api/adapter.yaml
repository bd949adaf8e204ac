# Run it as: with-server tosca-conform run -a xopera-api
name: xopera-api
description: xOpera's REST service on this machine; adapters/xopera-api/with-server starts it safely
transport: http
install: 0.5.6
specs: [simple-1.3]
features: [csar]
version_path: /version

# It takes no upload, only a path on its own disk.
request:
  path: /validate
  json: {service_template: "{file}", inputs: "{inputs}"}

# Every failure is a 200 whose message starts with the exception's name. One that is not named here is an error.
rejected:
  status: [200]
  json:
    /success: false
    /message: '\A(Parse|Data|Reader|Scanner|Parser|Composer|Constructor)Error: '
accepted: {status: [200], json: {/success: true}}
message: /message
