"""The part of the Teach tab for learners' accounts and groups."""

from contextlib import suppress
from dataclasses import replace

from tools.course.class_lists import Member, split_groups
from tools.errors import InputError, RefusedError
from tools.services import Services
from tools.tabular.spreadsheet import as_csv
from ui.course.board import BoardPage, FormHandler, FormPost


class RosterPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, FormHandler] = {"learners": self.learners, "member": self.member}
        self.actions: dict[str, FormHandler] = {
            "first account": self.first_account,
            "plan roster": self.plan,
            "enrol": self.enrol,
            "save member": self.save_member,
            "new password": self.new_password,
            "new passwords": self.new_passwords,
        }

    def learners(self, call: FormPost) -> BoardPage:
        rows = self._services.course.results.standings()
        values = {
            "rows": sorted(rows, key=lambda row: (-len(row.overdue), -len(row.to_do))),
            "signed_in": call.caller.signed_in,
        }
        return BoardPage("learners", {"do": "learners"}, values, live=call.caller.signed_in)

    def first_account(self, call: FormPost) -> BoardPage:
        if self._services.accounts.exist():
            raise RefusedError("This Hilum has accounts already. Reload the page, and sign in.")
        if call.text("password") != call.text("again"):
            raise InputError("The two passwords differ.")
        account = self._services.accounts.add(call.text("name").strip(), call.text("password"), "educator")
        with suppress(InputError):  # they have practised nothing here
            self._services.accounts.adopt(account.name, call.visitor.learner)
        return BoardPage("signed_up", {"do": "learners"}, {"account": account})

    def plan(self, call: FormPost) -> BoardPage:
        content = call.upload()
        values = {"plan": self._services.course.roster.plan(content), "upload": call.hold(content)}
        return BoardPage("roster", {"do": "learners"}, values)

    def enrol(self, call: FormPost) -> BoardPage:
        roster = self._services.course.roster
        enrolments = roster.plan(call.upload()).enrolments
        passwords = roster.enrol(enrolments)
        return _passwords(call, passwords) if passwords else self.learners(call)

    def member(self, call: FormPost) -> BoardPage:
        """A blank form, for a new learner, if no name is given."""
        name = call.text("learner")
        return BoardPage("member", {"do": "member", "learner": name}, {"member": self._named(name) if name else None})

    def save_member(self, call: FormPost) -> BoardPage:
        roster = self._services.course.roster
        full_name, groups = " ".join(call.text("full_name").split())[:200], split_groups(call.text("groups"))
        if call.text("learner"):
            roster.describe(replace(self._named(call.text("learner")), full_name=full_name, groups=groups))
            return self.learners(call)
        return _passwords(call, roster.add(Member(call.text("name").strip(), full_name, groups)))

    def new_password(self, call: FormPost) -> BoardPage:
        return _passwords(call, [self._services.course.roster.new_password(call.text("learner"))])

    def new_passwords(self, call: FormPost) -> BoardPage:
        return _passwords(call, self._services.course.roster.new_passwords())

    def _named(self, name: str) -> Member:
        for member in self._services.course.roster.members():
            if member.name == name:
                return member
        raise InputError(f"'{name}' has no account.")


def _passwords(call: FormPost, passwords: list[tuple[Member, str]]) -> BoardPage:
    rows = [[member.name, member.full_name, ", ".join(member.groups), password] for member, password in passwords]
    link = call.csv("hilum-passwords.csv", lambda: as_csv(["Username", "Name", "Groups", "One-time password"], rows))
    return BoardPage("passwords", {"do": "learners"}, {"rows": rows, "link": link})
