# The server, without workers: Docker's default profiles forbid their sandbox.
# Build the jar with ./stones --version, and then the image with: docker build -f deploy/Dockerfile -t stones .
FROM eclipse-temurin:21-jre

RUN useradd --system --uid 10001 stones \
    && install -d -o stones -m 700 /var/lib/stones /var/lib/stones-backups
COPY --chmod=755 web/target/stones.jar deploy/stones-backup /opt/stones/

USER 10001
ENV STONES_HOST=0.0.0.0 STONES_DATA=/var/lib/stones
VOLUME /var/lib/stones
EXPOSE 8080
ENTRYPOINT ["java", "-Xmx256m", "-jar", "/opt/stones/stones.jar"]
CMD ["serve"]
