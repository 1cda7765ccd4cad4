# Mökki on one small server. Put DISCORD_TOKEN and PUBLIC_URL in .env, and see docs/small-server.md.
name: mokki

x-service: &service
  restart: unless-stopped
  # Docker's default driver never rotates a log.
  logging:
    driver: local

services:
  mokki:
    <<: *service
    build: .
    # The bot tells machines apart by name, and a container's own changes at every upgrade.
    hostname: mokki
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      BACKUP_DIR: /backups
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    <<: *service
    image: caddy:2
    working_dir: /etc/caddy
    # Caddy would take a path in the address, even a lone /, for the only one to serve.
    command: [sh, -c, 'PUBLIC_URL=$$(echo "$$PUBLIC_URL" | cut -d/ -f1-3) exec caddy run']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # In place of Caddy, where no port can be opened: docker compose up --detach mokki tunnel
  tunnel:
    <<: *service
    profiles: [tunnel]
    image: cloudflare/cloudflared:latest
    command: tunnel --no-autoupdate run
    environment:
      TUNNEL_TOKEN: ${TUNNEL_TOKEN:-}

volumes:
  data:
  backups:
  certificates:
