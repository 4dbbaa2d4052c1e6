"""The Course, Cases and Class tabs, used over HTTP as their page does."""

import json
import re


def press(caller, tab, do, viewer=None, **message):
    """The page's HTML and its viewer's scene, or the words of an error and None."""
    panel = next(each["id"] for each in caller.config["components"] if each["props"].get("elem_id") == f"{tab}-log")
    handler = next(each for each in caller.config["dependencies"] if [panel, "select"] in each["targets"])
    *_, last = caller.messages(handler["id"], [viewer or {}], {"do": do, **message})
    if not last["success"]:
        return last["output"]["error"], None
    shown, html = last["output"]["data"]
    return html, shown["props"]["scene"]


def place_of(html):
    return json.loads(re.search("data-place='(.*?)'", html)[1])


def submit(caller, html, scene, submission):
    """Answer the exam case that is on the page."""
    place, viewer = place_of(html), {"token": scene["token"], "boxes": submission.boxes}
    answer = {"text": submission.text, "normal": submission.request == "normal"}
    return press(caller, "course", "submit", viewer, id=place["id"], number=place["number"], **answer)
