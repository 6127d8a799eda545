import ssl
import subprocess

from tests.services import program


def self_signed(folder):
    """Gives a server's context for 127.0.0.1, and the file that a client must trust."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    options = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=stand-in"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([program("openssl", "openssl"), *options.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, certificate
