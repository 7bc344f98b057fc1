FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

FROM debian:bookworm-slim
RUN useradd --system pipbot && install -d -o pipbot /data
COPY --from=build /built/bin/pipbot /usr/local/bin/
COPY LICENSE NOTICE.md /usr/share/doc/pipbot/
COPY assets/DejaVu-LICENSE.txt /usr/share/doc/pipbot/
USER pipbot
WORKDIR /data
VOLUME /data
# Only a webhook and the web app listen. Inside a container, loopback could not be reached from outside.
ENV PIPBOT_WEBHOOK_LISTEN=0.0.0.0:8080 PIPBOT_WEB_LISTEN=0.0.0.0:8081
EXPOSE 8080 8081
ENTRYPOINT ["pipbot"]
