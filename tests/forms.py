"""Reads the forms of a page as a browser does."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    attributes: dict
    fields: list = field(default_factory=list)
    buttons: list = field(default_factory=list)

    @property
    def values(self):
        """What would be sent if nothing were touched."""
        sent = {}
        for control in self.fields:
            if "disabled" not in control and (control["type"] not in ("radio", "checkbox") or "checked" in control):
                sent.setdefault(control["name"], []).append(control.get("value", "on" if "checked" in control else ""))
        return sent

    def address(self, page, button=None):
        return (button or {}).get("formaction") or self.attributes.get("action") or page


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.open, self.control, self.elsewhere, self.in_template = [], None, None, [], False

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.in_template |= tag == "template"
        if self.in_template:
            return
        if tag == "form":
            self.open = Form(attributes)
            self.forms.append(self.open)
        elif tag == "button" and attributes.get("type") != "button" and "disabled" not in attributes:
            (self.elsewhere if "form" in attributes or not self.open else self.open.buttons).append(attributes)
        elif tag in ("input", "textarea", "select") and self.open and "name" in attributes:
            self.control = {"type": tag, "options": []} | attributes
            self.open.fields.append(self.control)
        elif tag == "option" and self.control and self.control["type"] == "select":
            self.control["options"].append(attributes["value"])
            if "selected" in attributes or "value" not in self.control:
                self.control["value"] = attributes["value"]

    def handle_data(self, text):
        if self.control and self.control["type"] == "textarea":
            self.control["value"] = text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.in_template &= tag != "template"
        self.open = None if tag == "form" else self.open
        self.control = None if tag in ("textarea", "select") else self.control


def forms_in(response):
    """Those that post."""
    reader = _Reader()
    reader.feed(response.content.decode())
    for form in reader.forms:
        form.buttons += [button for button in reader.elsewhere if button.get("form") == form.attributes.get("id", "")]
    return [form for form in reader.forms if form.attributes.get("method") == "post"]


class Tab:
    """A page that stays open, however much changes behind it."""

    def __init__(self, person, url, having=None):
        self.person, self.url, self.having = person, url, having
        self.show(person.visit(url))

    def show(self, response):
        forms = forms_in(response)
        self.form = next(form for form in forms if not self.having or self.having in form.values or self._has(form))
        return response

    def _has(self, form):
        return any(self.having in (control.get("name"), control.get("id")) for control in (*form.fields, *form.buttons))

    def send(self, *, htmx=False, **typed):
        values = {name: value for name, value in (self.form.values | typed).items() if value is not None}
        return self.person.send(self.form.address(self.url), values, htmx=htmx)
