# From the repository's root: docker build --file deploy/Dockerfile --tag askback .
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.txt \
        "/source[logos,model,notify,slack,sso]" "/source/client[mcp]" \
    && useradd --system askback \
    && install --directory --mode 700 --owner askback /data
ENV ASKBACK_ENCODER=/opt/encoder
RUN ASKBACK_DATA_DIR=/tmp/build askback-server fetch_encoder && chmod -R a+rX /opt/encoder && rm -r /tmp/build
USER askback
ENV ASKBACK_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["askback-server"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
