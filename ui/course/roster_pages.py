"""The part of the Class tab for learners' accounts and groups."""

from dataclasses import replace

from tools.course.roster import Member, split_groups
from tools.errors import InputError, RefusedError
from tools.services import Services
from tools.spreadsheet import as_csv
from ui.course.board import Action, Call, Page


class RosterPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, Action] = {"learners": self.learners, "member": self.member}
        self.actions: dict[str, Action] = {
            "first account": self.first_account,
            "plan roster": self.plan,
            "enrol": self.enrol,
            "save member": self.save_member,
            "new password": self.new_password,
        }

    def learners(self, call: Call) -> Page:
        rows = self._services.course.results.standings()
        values = {
            "rows": sorted(rows, key=lambda row: (-len(row.overdue), -len(row.to_do))),
            "signed_in": call.caller.signed_in,
        }
        return Page("learners", {"do": "learners"}, values, live=call.caller.signed_in)

    def first_account(self, call: Call) -> Page:
        if self._services.accounts.exist():
            raise RefusedError("This Hilum has accounts already. Reload the page, and sign in.")
        if call.text("password") != call.text("again"):
            raise InputError("The two passwords differ.")
        account = self._services.accounts.add(call.text("name").strip(), call.text("password"), "educator")
        return Page("signed_up", {"do": "learners"}, {"account": account})

    def plan(self, call: Call) -> Page:
        content = call.upload()
        enrolments, skips = self._services.course.roster.plan(content)
        values = {"enrolments": enrolments, "skips": skips, "upload": call.hold(content)}
        return Page("roster", {"do": "learners"}, values)

    def enrol(self, call: Call) -> Page:
        roster = self._services.course.roster
        enrolments, _ = roster.plan(call.upload())
        passwords = roster.enrol(enrolments)
        return _passwords(call, passwords) if passwords else self.learners(call)

    def member(self, call: Call) -> Page:
        """A blank form, for a new learner, if no name is given."""
        name = call.text("learner")
        return Page("member", {"do": "member", "learner": name}, {"member": self._named(name) if name else None})

    def save_member(self, call: Call) -> Page:
        roster = self._services.course.roster
        full_name, groups = " ".join(call.text("full_name").split())[:200], split_groups(call.text("groups"))
        if call.text("learner"):
            roster.describe(replace(self._named(call.text("learner")), full_name=full_name, groups=groups))
            return self.learners(call)
        return _passwords(call, roster.add(Member(call.text("name").strip(), full_name, groups)))

    def new_password(self, call: Call) -> Page:
        return _passwords(call, [self._services.course.roster.new_password(call.text("learner"))])

    def _named(self, name: str) -> Member:
        for member in self._services.course.roster.members():
            if member.name == name:
                return member
        raise InputError(f"'{name}' has no account.")


def _passwords(call: Call, passwords: list[tuple[Member, str]]) -> Page:
    rows = [[member.name, member.full_name, ", ".join(member.groups), password] for member, password in passwords]
    link = call.csv("hilum-passwords.csv", lambda: as_csv(["Username", "Name", "Groups", "One-time password"], rows))
    return Page("passwords", {"do": "learners"}, {"rows": rows, "link": link})
