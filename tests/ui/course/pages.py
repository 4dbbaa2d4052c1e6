"""The Teach tab and assigned work, used over HTTP as their page does."""

import json
import re
from html.parser import HTMLParser


def handler_of(caller, tab, event="select"):
    panel = next(each["id"] for each in caller.config["components"] if each["props"].get("elem_id") == f"{tab}-log")
    return next(each["id"] for each in caller.config["dependencies"] if [panel, event] in each["targets"])


def press(caller, tab, do, viewer=None, **message):
    """The page's HTML and its viewer's scene, or the words of an error and None."""
    *_, last = caller.messages(handler_of(caller, tab), [viewer or {}], {"do": do, **message})
    if not last["success"]:
        return last["output"]["error"], None
    [html] = last["output"]["data"]
    return html, json.loads(re.search("data-scene='(.*?)'", html)[1])


def place_of(html):
    return json.loads(re.search("data-place='(.*?)'", html)[1])


def buttons_of(html):
    return [json.loads(sent) for sent in re.findall("data-send='(.*?)'", html)]


def fields_of(html):
    """What the page would send if nothing were typed."""
    reader = _FieldReader()
    reader.feed(html)
    return reader.fields


class _FieldReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self._name = {}, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self._name = given.get("name", self._name)
        if given.get("type") == "checkbox":
            self.fields.setdefault(self._name, []).extend([given["value"]] if "checked" in given else [])
        elif "checked" in given or "selected" in given or ("name" in given and given.get("type") != "radio"):
            self.fields[self._name] = given.get("value", "")

    def handle_data(self, data):
        if self.lasttag == "textarea" and not self.fields[self._name]:
            self.fields[self._name] = data.strip()


def submit(caller, html, scene, submission):
    """Answer the exam case that is on the page."""
    place, viewer = place_of(html), {"token": scene["token"], "boxes": submission.boxes}
    answer = {"text": submission.text, "normal": submission.request == "normal"}
    return press(caller, "course", "submit", viewer, id=place["id"], number=place["number"], **answer)
