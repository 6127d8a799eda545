import ssl

import pytest
import truststore
from celery import Celery
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail
from kombu.exceptions import OperationalError

from chargen_site import backends
from tests.certificates import self_signed
from tests.post_office import PostOffice


@pytest.mark.parametrize(
    ("url", "port", "way"),
    [
        ("smtp://mail.invalid", 25, []),
        ("smtp+tls://mail.invalid", 587, ["EMAIL_USE_TLS"]),
        ("smtp+ssl://mail.invalid", 465, ["EMAIL_USE_SSL"]),
        ("smtps://mail.invalid", 465, ["EMAIL_USE_SSL"]),
        ("smtps://mail.invalid:2465", 2465, ["EMAIL_USE_SSL"]),
        ("smtps://mail.invalid:587", 587, ["EMAIL_USE_TLS"]),
    ],
)
def test_each_kind_of_mail_server_has_its_port_and_its_encryption(url, port, way):
    config = backends.mail(url)
    assert (config["EMAIL_PORT"], [key for key in config if key.startswith("EMAIL_USE")]) == (port, way)


def test_a_name_may_be_a_mail_address_and_a_password_may_be_escaped():
    config = backends.mail("smtps://gwen@reach.invalid:a%2Fb%23c@mail.invalid")
    assert (config["EMAIL_HOST_USER"], config["EMAIL_HOST_PASSWORD"]) == ("gwen@reach.invalid", "a/b#c")


@pytest.mark.parametrize("password", ["hush/hush", "hush#hush", "hush?hush", "12/hush", "#hush", "[hush]"])
@pytest.mark.parametrize(("read", "scheme"), [(backends.mail, "smtp"), (backends.cache, "redis")])
def test_a_password_that_breaks_its_address_is_refused_and_not_shown(read, scheme, password):
    with pytest.raises(ImproperlyConfigured, match="write / as %2F") as refusal:
        read(f"{scheme}://gwen:{password}@host.invalid:587")
    assert ("hush" in str(refusal.value), refusal.value.__context__) == (False, None)


@pytest.mark.parametrize("url", ["mail.invalid:587", "smtp://", "imap://mail.invalid", "smtp://mail.invalid:port"])
def test_what_is_no_mail_server_is_refused(url):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL should look like"):
        backends.mail(url)


def test_smtps_reaches_a_server_that_speaks_tls_from_the_start(settings, tmp_path, monkeypatch):
    context, certificate = self_signed(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with PostOffice(context) as office:
        for name, value in backends.mail(office.url.replace("smtp", "smtps")).items():
            setattr(settings, name, value)
        send_mail("Your turn", "", None, ["ann@reach.invalid"])
    assert office.subjects == ["Your turn"]


def test_certificates_are_those_of_the_system():
    assert type(ssl.create_default_context()) is truststore.SSLContext


def test_celery_refuses_a_redis_whose_certificate_is_not_trusted(tmp_path):
    with PostOffice(self_signed(tmp_path)[0]) as stranger:
        url = stranger.url.replace("smtp", "rediss")
        app = Celery(broker=url, broker_use_ssl=backends.broker_tls(url), set_as_current=False, fixups=[])
        with app.connection() as broker, pytest.raises(OperationalError, match="certificate"):
            broker.ensure_connection(max_retries=0)
    assert backends.broker_tls("redis://redis.invalid") is None
