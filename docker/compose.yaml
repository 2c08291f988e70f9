# Two replicas behind nginx, with their games in PostgreSQL.
#
#   POSTGRES_PASSWORD=... DELVEKIT_API_KEY=... docker compose -f docker/compose.yaml up

x-replica: &replica
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    DELVEKIT_STORE: postgresql://delvekit@postgres/delvekit
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    DELVEKIT_API_KEY: ${DELVEKIT_API_KEY:-}
    DELVEKIT_RATE_LIMIT: ${DELVEKIT_RATE_LIMIT:-0}
    # Only nginx can reach a replica, and it overwrites X-Forwarded-For.
    DELVEKIT_TRUSTED_PROXY: 0.0.0.0/0,::/0
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  restart: unless-stopped

services:
  replica1: *replica
  replica2: *replica

  nginx:
    image: nginx:stable
    ports: ["${DELVEKIT_PORT:-8080}:8000"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      replica1:
        condition: service_healthy
      replica2:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: delvekit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a server on the socket alone.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "delvekit"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
