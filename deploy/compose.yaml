# The server with PostgreSQL, for a proxy on the same machine. The two variables go into a file .env beside this one.
name: stones

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      STONES_URL: ${STONES_URL:?Set it to the public address of the judge}
      STONES_DB: jdbc:postgresql://db/stones?user=stones&password=${STONES_DB_PASSWORD:?Set it to letters and digits}
      # Connections to the published port come from the network's gateway.
      STONES_TRUSTED_PROXY: 172.30.80.1
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - backups:/var/lib/stones-backups
    depends_on:
      db:
        condition: service_healthy
    # Requests in flight get 30 s to finish.
    stop_grace_period: 40s
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: stones
      POSTGRES_PASSWORD: ${STONES_DB_PASSWORD:?Set it to letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, which stays closed while the first start creates the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stones]
      interval: 5s
      retries: 24
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          gateway: 172.30.80.1

volumes:
  backups:
  database:
