# Untested: this image has never been built. See docs/install.md.

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /src
COPY . .
RUN cargo build --profile tuned --locked && packaging/notices >THIRD-PARTY

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data igroteka \
    && install -d -o igroteka -g igroteka -m 0700 /data
COPY --from=build /src/target/tuned/igroteka /usr/local/bin/
COPY --from=build /src/LICENSE-APACHE /src/LICENSE-MIT /src/THIRD-PARTY /usr/share/doc/igroteka/
USER 10001:10001
ENV IGROTEKA_DATA=/data IGROTEKA_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["igroteka"]
CMD ["serve"]
