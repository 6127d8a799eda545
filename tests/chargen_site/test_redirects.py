import pytest


@pytest.mark.parametrize("method", ["get", "post"])
def test_no_browser_keeps_the_way_to_tonights_tunnel(client, settings, method):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_SSL_HOST = True, "tonight.invalid"
    reply = getattr(client, method)("/sign-in/?next=/")
    assert (reply.status_code, reply["Cache-Control"]) == (307, "no-store")
    assert reply["Location"] == "https://tonight.invalid/sign-in/?next=/"
