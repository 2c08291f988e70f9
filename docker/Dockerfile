# From the top of the checkout: docker build -f docker/Dockerfile -t delvekit .
FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /src
COPY scripts/setup scripts/packages scripts/
RUN scripts/setup build editor deb
COPY . .
RUN make deb

FROM debian:12-slim
COPY --from=build /src/build/delvekit_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl /tmp/delvekit_*.deb \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /var/lib/delvekit
USER 10001:10001
ENV DELVEKIT_HOST=0.0.0.0 DELVEKIT_PORT=8080 DELVEKIT_STORE=/var/lib/delvekit/games.db
VOLUME /var/lib/delvekit
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD curl -fsS "http://127.0.0.1:$DELVEKIT_PORT/health"
ENTRYPOINT ["delvekit"]
CMD ["serve"]
