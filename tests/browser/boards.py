"""What a user does in the Teach tab, and with assigned work."""

import copy

from playwright.sync_api import expect

from scripts.driving.callers import PASSWORD
from scripts.driving.pages import WAIT_MS


def field(user, label):
    return user.log.get_by_label(label)


def give_file(user, button, content):
    with user.page.expect_file_chooser() as asked:
        user.press(button)
    asked.value.set_files({"name": "file", "mimeType": "application/octet-stream", "buffer": content})


def reload(user):
    with user.leaving():
        user.page.reload()
        expect(user.log.locator(".scroller")).to_be_visible()


def new_tab(user):
    """Another tab of the same browser, and so of the same visitor."""
    other = copy.copy(user)
    other.page = user.page.context.new_page()
    other.page.set_default_timeout(WAIT_MS)
    other.open()
    return other


def sign_in(user, name, one_time=None):
    """From the sign-in page."""
    user.page.get_by_label("Name", exact=True).fill(name)
    user.page.get_by_label("Password", exact=True).fill(one_time or PASSWORD)
    user.press("Sign in")
    if one_time:
        user.page.get_by_label("New password").fill(PASSWORD)
        user.page.get_by_label("The new one again").fill(PASSWORD)
        user.press("Sign in")
    expect(user.page.get_by_role("button", name="Sign out")).to_be_visible()
