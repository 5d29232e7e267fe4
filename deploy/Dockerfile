# From the repository's root: docker build --file deploy/Dockerfile --tag askback .
FROM python:3.11-slim AS build
# For the server alone: --build-arg PACKAGES=.
ARG PACKAGES=".[logos,model,notify,slack,sso] ./client[mcp]"
COPY . /source
WORKDIR /source
RUN set -f && python -m venv /opt/askback \
    && /opt/askback/bin/pip install --no-cache-dir --constraint requirements.txt $PACKAGES
RUN ASKBACK_ENCODER=/opt/encoder /opt/askback/bin/askback-server fetch_encoder && chmod -R a+rX /opt/encoder

FROM python:3.11-slim
COPY --from=build /opt /opt
RUN useradd --system askback && install --directory --mode 700 --owner askback /data
USER askback
ENV PATH=/opt/askback/bin:$PATH ASKBACK_DATA_DIR=/data ASKBACK_ENCODER=/opt/encoder
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["askback-server"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
