# Settings come from .env in this folder. See docs/deployment.md.
name: plinth-shop

x-shop: &shop
  build:
    context: ../../..
    dockerfile: apps/shop/deploy/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://shop@postgres/shop
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env, for example from openssl rand -hex 32}
    SHOP_PUBLIC_URL: ${SHOP_PUBLIC_URL:-http://localhost:8080}
    SHOP_TRUSTED_PROXIES: 172.28.0.10
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  # Longer than the shop gives its calls to finish.
  stop_grace_period: 45s

services:
  nginx:
    image: nginx:stable
    environment:
      LISTEN: 8080
      SHOP_1: 172.28.0.11:3000
      SHOP_2: 172.28.0.12:3000
      SHOP_3: 172.28.0.13:3000
    volumes:
      - ./nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
    # Plain HTTP, so for this machine only until TLS is added.
    ports:
      - 127.0.0.1:8080:8080
    restart: unless-stopped
    networks:
      default:
        ipv4_address: 172.28.0.10

  shop-1:
    <<: *shop
    networks:
      default:
        ipv4_address: 172.28.0.11

  shop-2:
    <<: *shop
    networks:
      default:
        ipv4_address: 172.28.0.12

  shop-3:
    <<: *shop
    networks:
      default:
        ipv4_address: 172.28.0.13

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that first creates the database does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shop]
      interval: 2s
      start_period: 30s
    restart: unless-stopped

# Addresses are fixed because nginx looks names up only when it starts, and the shop trusts its proxy by address.
networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25
          gateway: 172.28.0.1

volumes:
  database:
