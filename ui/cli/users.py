"""The commands for accounts."""

import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tools.course.roster import Passwords
from tools.errors import InputError
from tools.services import Services
from tools.store.accounts import VISITOR_MARK, AccountRole, folded
from tools.store.ownership import records_without_account
from tools.store.records import Record
from ui.cli.output import AsJson, output

commands = typer.Typer(help="Accounts. The first one turns sign-in on.", no_args_is_help=True)


def _password() -> str:
    """Never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    return sys.stdin.readline().rstrip("\r\n")


@commands.command()
def add(
    context: typer.Context,
    name: str,
    role: Annotated[
        AccountRole | None, typer.Option(help="Without it, the first account is an educator and the rest learners.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make an account. The password is asked for, or read from standard input."""
    services: Services = context.obj
    accounts = services.accounts
    with output(as_json) as results:
        is_first, removed = not accounts.exist(), accounts.removed()
        account = accounts.add(name, _password(), role or ("educator" if is_first else "learner"))
        results.emit(asdict(account), f"Added {account.name}, {account.role}. Sign-in is on.")
        if account.name in removed:
            print(f"The removed account's record is set aside as '{account.name} (removed)'.", file=sys.stderr)
        visitors = [each for each in records_without_account(services.database) if each.startswith(VISITOR_MARK)]
        if is_first and len(visitors) == 1:  # of several, each goes to whoever signs in from its browser
            with suppress(InputError):
                accounts.adopt(account.name, visitors[0])
                print("The record that was made here without an account is now theirs.", file=sys.stderr)


@commands.command()
def adopt(context: typer.Context, name: str, record: str) -> None:
    """Give a new account a record that has none: a visitor's, or a removed account's."""
    context.obj.accounts.adopt(name, record)


@commands.command("import")
def import_roster(
    context: typer.Context,
    roster: Annotated[Path, typer.Argument(help="A CSV or a spreadsheet, with a line for each learner.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what it would do, and do nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make learners' accounts and groups, and print a one-time password for each new account."""
    services: Services = context.obj
    with output(as_json) as results, results.input(roster):
        plan = services.course.roster.plan(roster.read_bytes())

        def show(made: Passwords) -> None:
            passwords = {member.name: password for member, password in made}
            for enrolment in plan.enrolments:
                member, action, password = enrolment.member, enrolment.action, passwords.get(enrolment.member.name)
                fields = {"name": member.name, "groups": member.groups, "action": action, "password": password}
                words = f"{member.name}  {password or action}  {', '.join(member.groups)}"
                results.emit(fields | {"warnings": plan.warnings}, words)

        if dry_run:
            show([])
        else:
            services.course.roster.enrol(plan.enrolments, show)
        for warning in plan.warnings:
            print(warning, file=sys.stderr)
        for skip in plan.skips:
            results.fail(roster, f"Skipped {skip.where}. {skip.reason}")


@commands.command("list")
def list_accounts(context: typer.Context, as_json: AsJson = False) -> None:
    """List the accounts."""
    with output(as_json) as results:
        for account in context.obj.accounts.all():
            results.emit(asdict(account), f"{account.name}  {account.role}")


@commands.command()
def password(context: typer.Context, name: str) -> None:
    """Set a new password, and sign the account out everywhere."""
    context.obj.accounts.change(name, password=_password())


@commands.command()
def role(context: typer.Context, name: str, role: AccountRole) -> None:
    """Change an account's role, and sign it out everywhere."""
    context.obj.accounts.change(name, role=role)


@commands.command()
def remove(
    context: typer.Context,
    name: str,
    with_record: Annotated[
        bool, typer.Option("--with-record", help="Delete their cases, mastery and marks too.")
    ] = False,
) -> None:
    """Remove an account. With --with-record, the name may also be that of a record which has no account."""
    services: Services = context.obj
    if not (with_record and name in records_without_account(services.database)):
        services.accounts.remove(name)
        name = folded(name)
    if with_record:
        services.course.sittings.erase(name)
        Record(services.database, name).erase()
    else:
        print(f"Removed {name}. Their record stays.")
