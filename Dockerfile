FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# dist/ holds what it needs of the development dependencies. This Node has no use for the older SQLite driver.
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -rf node_modules/sqlite12

FROM node:22-bookworm-slim
WORKDIR /opt/invisible-hand
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/dist dist
COPY --from=build /source/prisma prisma
COPY --from=build /source/docs docs
# There is no VOLUME line, because Railway refuses one. The bot checks that a volume is mounted instead.
RUN mkdir /data && chown node /data && ln -s /opt/invisible-hand/dist/cli.js /usr/local/bin/invisible-hand
USER node
WORKDIR /data
ENV INVISIBLE_HAND_IMAGE=true
ENTRYPOINT ["node", "/opt/invisible-hand/dist/cli.js"]
CMD ["start"]
