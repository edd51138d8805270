# docker compose up                            one node, at http://localhost:8080
# docker compose --profile nodes up proxy      three nodes behind a proxy, at http://localhost:8000
# NIMHALL_PUBLIC_ORIGIN=https://nim.example.org docker compose --profile https up https-proxy      the same, with HTTPS
name: nimhall

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  stop_grace_period: 15s
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
    interval: 5s
    timeout: 3s

services:
  nimhall:
    <<: *node
    environment:
      NIMHALL_REDIS: redis://redis:6379
      NIMHALL_NAMES: ${NIMHALL_NAMES:-filtered}
      # A container cannot know the address that others reach it by, which invite links need.
      NIMHALL_PUBLIC_ORIGIN: ${NIMHALL_PUBLIC_ORIGIN:-http://localhost:8080}
    ports:
      - "8080:8080"

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      timeout: 3s
      retries: 30

  node:
    <<: *node
    profiles: [nodes, https]
    deploy:
      replicas: 3
    environment:
      NIMHALL_REDIS: redis://redis:6379
      NIMHALL_NAMES: ${NIMHALL_NAMES:-filtered}
      NIMHALL_PUBLIC_ORIGIN: ${NIMHALL_PUBLIC_ORIGIN:-http://localhost:8000}
      # These nodes publish no port, so only this project's containers can reach them.
      NIMHALL_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16,10.0.0.0/8

  proxy: &proxy
    image: caddy:2-alpine
    profiles: [nodes]
    restart: unless-stopped
    depends_on:
      node:
        condition: service_healthy
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ports:
      - "8000:8000"
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8001/readyz"]
      interval: 5s
      timeout: 3s

  https-proxy:
    <<: *proxy
    profiles: [https]
    environment:
      NIMHALL_PUBLIC_ORIGIN: ${NIMHALL_PUBLIC_ORIGIN:-}
    ports:
      - "80:80"
      - "443:443"

volumes:
  certificates:
  redis:
