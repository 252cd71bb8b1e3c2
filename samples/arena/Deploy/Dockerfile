# From the engine's folder:
#   ./lantern package samples/arena --server --out /tmp/ArenaServer
#   docker build -f samples/arena/Deploy/Dockerfile -t arena-server:0.1.0 /tmp/ArenaServer

# The package brings every library but glibc, which must be 2.34 or later.
FROM debian:12-slim
RUN useradd --uid 10001 --no-create-home arena && install -d -o arena /saved
COPY . /opt/arena/
USER 10001
EXPOSE 7777/udp
# No shell comes between, so SIGTERM reaches the server.
ENTRYPOINT ["/opt/arena/Arena", "--saved", "/saved", "--set", "Log.Json=true"]
