# Untested: nobody has built this image yet. docs/server.md describes the set-ups that are tested.
FROM node:22-slim AS build
WORKDIR /rumpus
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /rumpus
COPY --from=build /rumpus/package.json ./
COPY --from=build /rumpus/node_modules node_modules
COPY --from=build /rumpus/dist dist
RUN mkdir /data && chown node /data
USER node
ENV RUMPUS_DATA=/data
VOLUME /data
EXPOSE 4747
ENTRYPOINT ["node", "dist/node/rumpus.js"]
CMD ["serve"]
