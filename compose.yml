# Two replicas on one PostgreSQL. Put APP_ID, PRIVATE_KEY, WEBHOOK_SECRET and POSTGRES_PASSWORD in .env, run
# `docker compose up -d`, and point your HTTPS proxy at both ports. See docs/operating.md.

x-replica: &replica
  build: .
  restart: unless-stopped
  environment:
    APP_ID: ${APP_ID:?set it in .env}
    PRIVATE_KEY: ${PRIVATE_KEY:?set it in .env}
    WEBHOOK_SECRET: ${WEBHOOK_SECRET:?set it in .env}
    GITHUB_API_URL: ${GITHUB_API_URL:-}
    GITHUB_SERVER_URL: ${GITHUB_SERVER_URL:-}
    KNOWLEDGE_URL: ${KNOWLEDGE_URL:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    WEB_PAGE: ${WEB_PAGE:-}
    HOST: 0.0.0.0
    DATABASE_URL: postgresql://cuda_triage@postgres/cuda_triage
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    # Each replica paces itself, so each gets half of the default.
    WRITES_PER_MINUTE: 30
    WRITES_PER_HOUR: 225
  depends_on:
    postgres:
      condition: service_healthy

services:
  first:
    <<: *replica
    ports: ["127.0.0.1:3000:3000"]

  second:
    <<: *replica
    ports: ["127.0.0.1:3001:3000"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: cuda_triage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - queue:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cuda_triage]
      interval: 2s
      retries: 30

volumes:
  queue:
