# Put ASKBACK_SECRET_KEY and POSTGRES_PASSWORD in deploy/.env, then: docker compose --file deploy/compose.yaml up
name: askback

x-askback: &askback
  build: {context: .., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  stop_grace_period: 90s
  env_file: .env
  volumes: ["data:/data"]  # Uploaded files, which the server writes and the worker erases.
  environment:
    DATABASE_URL: postgres://askback:${POSTGRES_PASSWORD:?}@database/askback
    ASKBACK_SECRET_KEY: ${ASKBACK_SECRET_KEY:?}
    ASKBACK_BASE_URL: ${ASKBACK_BASE_URL:-http://127.0.0.1:8000}

services:
  web:
    <<: *askback
    command: [serve, --host, 0.0.0.0, --port, "8000", --no-jobs]
    ports: ["127.0.0.1:8000:8000"]
    depends_on: {database: {condition: service_healthy}}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s

  worker:
    <<: *askback
    command: [worker]
    depends_on: {web: {condition: service_healthy}}

  database:
    image: postgres:15
    restart: unless-stopped
    environment: {POSTGRES_USER: askback, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?}"}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, askback]
      interval: 5s

volumes:
  data:
  database:
