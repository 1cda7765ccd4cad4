# The full image has a compiler, for platforms that better-sqlite3 has no binary for.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds dist/. Without scripts/, what the build needed is pruned.
RUN npm ci --omit=dev && rm -r scripts src migrations && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/mokki.js /usr/local/bin/mokki && install -d -o node -g node /data /backups
ENV NODE_ENV=production
USER node
# The default database is data/mokki.db under the working folder, so an empty DATABASE_URL lands in the volume.
WORKDIR /
VOLUME /data
ENTRYPOINT ["mokki"]
CMD ["start"]
