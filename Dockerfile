FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/cli --root /built

FROM debian:bookworm-slim
# To check a database's certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /built/bin/sutja /usr/local/bin/
COPY scripts/container-start /usr/local/bin/
RUN useradd --uid 10001 --home-dir /data sutja && install -d -o sutja -g sutja /data
USER 10001:10001
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 2048
CMD ["container-start"]
