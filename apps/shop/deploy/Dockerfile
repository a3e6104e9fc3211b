# From the repository's root: docker build --file apps/shop/deploy/Dockerfile --tag plinth-shop .
FROM node:24-slim AS build
WORKDIR /plinth
COPY package.json .
RUN npm install --global --allow-scripts=pnpm "$(node -p "require('./package.json').packageManager")"
COPY . .
RUN pnpm install --frozen-lockfile \
 && pnpm turbo run build --filter=@plinth-mcp/shop \
 && pnpm --filter=@plinth-mcp/shop deploy --prod /shop

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 SHOP_DATA_DIR=/data
# Used only without DATABASE_URL.
RUN install --directory --owner=node --mode=700 /data
VOLUME /data
WORKDIR /shop
COPY --from=build /shop .
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "dist/main.js"]
