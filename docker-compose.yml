# docs/deploy.md is the guide. Settings and the providers' keys go in .env.
name: ivg

x-environment: &environment
  IVG_ALLOWED_HOSTS: ${IVG_ALLOWED_HOSTS:?give the name of the site in .env}
  IVG_SECRET_KEY: ${IVG_SECRET_KEY:?give a secret in .env}
  DATABASE_URL: postgres://ivg:${POSTGRES_PASSWORD:?give a password in .env}@postgres/ivg
  REDIS_URL: redis://redis:6379/0
  IVG_MOST_AT_ONCE: ${IVG_MOST_AT_ONCE:-500} # 250 for each web process

x-service: &service
  restart: unless-stopped
  logging: { driver: local }

x-site: &site
  <<: *service
  build:
    context: .
    target: site
    args: { EXTRAS: "${IVG_EXTRAS:-}" }
  init: true
  env_file: .env
  environment: *environment
  volumes: [data:/data, downloads:/home/ivg/.cache]
  extra_hosts: ["host.docker.internal:host-gateway"] # for a model server on this machine
  shm_size: 512m # for Chromium
  depends_on:
    postgres: { condition: service_healthy }
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  proxy:
    <<: *service
    image: caddy:2.11
    ports: ["80:80", "443:443"]
    environment:
      IVG_ALLOWED_HOSTS: ${IVG_ALLOWED_HOSTS}
    volumes: [./deploy/Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]

  web:
    <<: *site
    # It keeps no access log, since a study's link can hold a participant's platform id.
    command: >-
      daphne --endpoint tcp:8000:interface=0.0.0.0:backlog=512 --proxy-headers --verbosity 0
      ivgweb.asgi:application
    environment:
      <<: *environment
      IVG_DATABASE_POOL: "16"
    deploy: { replicas: 2 }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/')"]
      interval: 10s
      start_period: 30s

  worker:
    <<: *site
    # Two processes, one for each core. Jobs that wait on models are threads beside them.
    command: celery --app ivgweb.celery worker --concurrency 2 --without-mingle --without-gossip
    stop_grace_period: 20m # to finish its episodes, whose calls have been paid for
    healthcheck:
      test: [CMD-SHELL, "celery --app ivgweb.celery inspect ping --timeout 10 --destination celery@$$(hostname)"]
      interval: 60s
      start_period: 30s

  dispatcher:
    <<: *site
    command: python manage.py jobs --forever
    cpu_shares: 64 # it makes the videos, which must give way to live games

  migrate:
    <<: *site
    restart: "no"
    command: python manage.py migrate --no-input
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:15
    # Each job in hand has a connection, and three runs may have 64 each.
    command: [postgres, -c, max_connections=400]
    environment:
      POSTGRES_USER: ivg
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ivg]
      interval: 5s

  redis:
    <<: *service
    image: redis:7
    # Jobs are rows in the database, which are sent again if Redis forgets them.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  voice:
    <<: *service
    profiles: [voice]
    build: { context: ., target: voice }
    command: python -m piper.http_server --model en_US-ljspeech-medium --host 0.0.0.0 --port 5000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:5000/info')"]

volumes:
  certificates:
  data:
  database:
  downloads:
