# Untested: nobody has run this file yet. It is docs/server.md's two-process set-up, at http://localhost:8080/games.
# POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up

x-rumpus: &rumpus
  build: ..
  restart: unless-stopped
  # The processes share nginx's network, so that nginx.conf finds them on 127.0.0.1.
  network_mode: service:nginx
  depends_on: [nginx, postgres, redis]
  environment:
    RUMPUS_HOST: 127.0.0.1
    RUMPUS_BASE_PATH: /games
    RUMPUS_PUBLIC_URL: ${RUMPUS_PUBLIC_URL:-http://localhost:8080/games}
    RUMPUS_TRUST_PROXY: "1"
    RUMPUS_DATABASE_URL: postgres://rumpus:${POSTGRES_PASSWORD:?}@postgres/rumpus
    RUMPUS_REDIS_URL: redis://redis

services:
  first:
    <<: *rumpus
    command: [serve, --port, "4747"]
  second:
    <<: *rumpus
    command: [serve, --port, "4748"]
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rumpus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["games:/var/lib/postgresql/data"]
  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  games:
