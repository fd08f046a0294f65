# One server on SQLite, at 127.0.0.1:8080:
#   docker compose up
#
# Two replicas on PostgreSQL, at 127.0.0.1:8081 and 127.0.0.1:8082, with KEYGRACE_POSTGRES_PASSWORD set:
#   docker compose --profile postgres up replica-1 replica-2

x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Requests in progress get 25 s to finish.
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, keygrace, health]
    interval: 5s
    timeout: 5s
    start_period: 30s

x-replica: &replica
  <<: *server
  profiles: [postgres]
  depends_on:
    postgres: {condition: service_healthy}
  environment:
    KEYGRACE_DATABASE: postgres://keygrace@postgres/keygrace
    # Outside the URL, a password needs no escaping.
    PGPASSWORD: ${KEYGRACE_POSTGRES_PASSWORD:-}

services:
  keygrace:
    <<: *server
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]

  replica-1:
    <<: *replica
    ports: ["127.0.0.1:8081:8080"]

  replica-2:
    <<: *replica
    ports: ["127.0.0.1:8082:8080"]

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: keygrace
      # The image refuses to make a database with no password. Requiring one here would fail the default profile too.
      POSTGRES_PASSWORD: ${KEYGRACE_POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets the database up listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keygrace]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
