"""A self-signed certificate for "localhost"."""

import ssl
import subprocess

from .programs import require_program

OPTIONS = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"


class Certificate:
    def __init__(self, folder):
        self.path, self.key = folder / "fullchain.pem", folder / "privkey.pem"
        command = [require_program("openssl"), "req", "-x509", *OPTIONS.split(), "-out", self.path, "-keyout", self.key]
        subprocess.run(command, check=True, capture_output=True)

    def server_context(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.path, self.key)
        return context
