# Untested: no Docker engine was to hand. See docs/running.md.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /source /opt/invisible-hand
RUN mkdir /data && chown node /data
USER node
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=file:/data/invisible-hand.db
ENTRYPOINT ["node", "/opt/invisible-hand/dist/cli.js"]
CMD ["start"]
