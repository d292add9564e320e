# Build in a folder that holds one offline archive, of the image's architecture:
#   docker build --file Dockerfile --tag throughline .
# This image is not built or tested in CI.
FROM debian:12-slim

ADD throughline-*-linux-*.tar.gz /opt/
RUN apt-get update && apt-get install -y --no-install-recommends libatomic1 && rm -r /var/lib/apt/lists \
    && mv /opt/throughline-* /opt/throughline \
    && ln -s /opt/throughline/throughline /usr/local/bin/throughline \
    && useradd --system --uid 10001 throughline \
    && install -d -m 700 -o throughline /data

USER 10001
ENV THROUGHLINE_DATA_DIR=/data THROUGHLINE_HOST=0.0.0.0
VOLUME /data
EXPOSE 8787
ENTRYPOINT ["throughline"]
CMD ["serve"]
