"""A GM at the pack editor."""

from html.parser import HTMLParser

from tests.table import ok


class Editor:
    def __init__(self, table, method="lifepath"):
        self.table, self.gm, self.method = table, table.gm, method
        self.route = f"{table.route}packs/{method}/"

    def url(self, page, *args):
        return self.table.url(page, self.method, *args)

    @property
    def pack(self):
        return ok(self.gm.get(self.route))

    @property
    def history(self):
        return ok(self.gm.get(f"{self.route}revisions/"))["results"]

    @property
    def revision(self):
        return self.history[0]["id"]

    def names(self, key):
        return [each.get("name") or each["title"] for each in self.pack[key]]

    def entry(self, path):
        return ok(self.gm.get(f"{self.route}entry/", path=path))

    def try_edit(self, action, path, **details):
        return self.gm.post(f"{self.route}edits/", {"action": action, "path": path, **details})

    def edit(self, action, path, **details):
        return ok(self.try_edit(action, path, **details))

    def rename(self, path, name):
        return self.edit("save", path, content=self.entry(path)["content"] | {"name": name})

    def try_import(self, text=None, **details):
        return self.gm.post(f"{self.route}imports/", details | ({"text": text} if text else {}))

    def load(self, text=None, **details):
        """Gives the changes in brief."""
        return [f"{each['verb']} {each['place']}" for each in ok(self.try_import(text, **details))["changes"]]

    def form(self, page, *args):
        return fields_of(self.gm.visit(self.url(page, *args)))


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.name, self.in_textarea = {}, None, False

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.name, self.in_textarea = attrs.get("name", self.name), tag == "textarea"
        if tag == "option" and "selected" in attrs:
            self.values[self.name] = attrs["value"]
        elif tag == "input" and attrs["type"] not in ("checkbox", "radio"):
            self.values[self.name] = attrs.get("value", "")
        elif "checked" in attrs and attrs["type"] == "radio":
            self.values[self.name] = attrs["value"]
        elif "checked" in attrs:
            self.values.setdefault(self.name, []).append(attrs.get("value", "on"))

    def handle_data(self, data):
        if self.in_textarea:
            self.values[self.name], self.in_textarea = data.removeprefix("\n"), False


def fields_of(response):
    """What a browser would send from the page as it came."""
    parser = _Fields()
    parser.feed(response.content.decode())
    return parser.values
