# The full image has a compiler, in case SQLite has no prebuilt binary for this platform.
FROM node:26 AS build
WORKDIR /app
COPY . .
RUN npm ci --omit=dev && chmod +x dist/main.js

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json /app/index.js /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
RUN ln -s /app/dist/main.js /usr/local/bin/skunk-alley && install -d -o node -g node -m 700 /data

# Not HEALTH_PORT, which would win over the PORT that a platform sets.
ENV NODE_ENV=production DATABASE_PATH=/data/skunk-alley.db PORT=8080
USER node
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT || process.env.PORT}`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["skunk-alley"]
CMD ["start"]
