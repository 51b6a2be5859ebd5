# Untested: no Docker engine was to hand. See docs/running.md.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
# npm ci also builds dist/, which holds what it needs of the development dependencies.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /opt/invisible-hand
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/dist dist
COPY --from=build /source/prisma prisma
COPY --from=build /source/docs docs
RUN mkdir /data && chown node /data
USER node
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=file:/data/invisible-hand.db
ENTRYPOINT ["node", "/opt/invisible-hand/dist/cli.js"]
CMD ["start"]
