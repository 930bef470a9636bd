# docs/hosting.md says how to build and run this.
FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && install -m 755 /source/deploy/entrypoint.sh /usr/local/bin/entrypoint \
    && sed -i 's/\r$//' /usr/local/bin/entrypoint \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin village-killer \
    && install -d -o village-killer -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV VK_DATABASE=/data/village-killer.db
ENTRYPOINT ["entrypoint"]
