# docs/hosting.md explains this file, and the settings that go in a .env file beside it.

x-chargen: &chargen
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://chargen:${POSTGRES_PASSWORD:-chargen}@postgres:5432/chargen
    REDIS_URL: redis://redis:6379/0
    CHARGEN_URL: ${CHARGEN_URL:-}
    CHARGEN_PROXIES: ${CHARGEN_PROXIES:-172.29.71.2}
    CHARGEN_MAIL_FROM: ${CHARGEN_MAIL_FROM:-}
    CHARGEN_NOTICE_DELAY: ${CHARGEN_NOTICE_DELAY:-60}
    EMAIL_URL: ${EMAIL_URL:-}
  volumes:
    # The secret key, which the first process to start generates for all.
    - data:/data
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  migrate:
    <<: *chargen
    command: chargen migrate --no-input
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *chargen
    command: chargen serve --host 0.0.0.0 --port 8000 --no-browser
    ports:
      - ${CHARGEN_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test: python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health/', timeout=5)"
      interval: 15s
      timeout: 10s
      start_period: 30s

  worker:
    <<: *chargen
    command: celery --app chargen_site.celery worker --concurrency 2 --loglevel warning
    healthcheck: &worker-answers
      test: celery --app chargen_site.celery inspect ping --timeout 10 --destination celery@$$HOSTNAME
      interval: 60s
      timeout: 30s
      start_period: 30s

  # Apart, so that no notice waits behind a simulation.
  simulator:
    <<: *chargen
    command: celery --app chargen_site.celery worker --queues long --concurrency 1 --hostname long@%h --loglevel warning
    healthcheck:
      <<: *worker-answers
      test: celery --app chargen_site.celery inspect ping --timeout 10 --destination long@$$HOSTNAME

  beat:
    <<: *chargen
    command: celery --app chargen_site.celery beat --schedule beat-schedule --loglevel warning
    healthcheck:
      # It saves its schedule after each sweep.
      test: find . -maxdepth 1 -name 'beat-schedule*' -mmin -1 | grep -q .
      interval: 60s
      start_period: 30s

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: chargen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-chargen}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket alone.
      test: pg_isready --host 127.0.0.1 --username chargen
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 5s

  https:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      # Caddy cannot start with an empty address.
      CHARGEN_URL: ${CHARGEN_URL:-https://localhost}
    # Caddy offers browsers HTTP/3, which is UDP.
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        # Fixed, because only this address is believed about who a visitor is.
        ipv4_address: 172.29.71.2
    depends_on:
      web: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.71.0/24, gateway: 172.29.71.1, ip_range: 172.29.71.128/25 }

volumes:
  data:
  postgres:
  certificates:
