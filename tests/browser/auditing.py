"""Checks a page's accessibility with axe."""

from axe_playwright_python.sync_playwright import Axe

# Colours fade in, and their contrast counts only once they have.
FADED_IN = """() => document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


def serious_faults(user):
    user.settle()
    user.page.wait_for_function(FADED_IN)
    found = Axe().run(user.page).response["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [(user.tab, fault["id"], node["target"]) for fault in serious for node in fault["nodes"]]
