import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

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
