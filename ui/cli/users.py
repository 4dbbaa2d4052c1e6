"""The commands for accounts."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tools.services import Services
from tools.store.accounts import AccountRole
from tools.store.records import Record
from ui.cli.output import AsJson, output

commands = typer.Typer(help="Accounts. The first one turns sign-in on.", no_args_is_help=True)


def _password() -> str:
    """Never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    return sys.stdin.readline().rstrip("\r\n")


@commands.command()
def add(context: typer.Context, name: str, role: AccountRole = "learner", as_json: AsJson = False) -> None:
    """Make an account. The password is asked for, or read from standard input."""
    with output(as_json) as results:
        account = context.obj.accounts.add(name, _password(), role)
        results.emit(asdict(account), f"Added {account.name}, {account.role}. Sign-in is on.")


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
        enrolments, skips = services.course.roster.plan(roster.read_bytes())
        made = [] if dry_run else services.course.roster.enrol(enrolments)
        passwords = {member.name: password for member, password in made}
        for enrolment in enrolments:
            member, password = enrolment.member, passwords.get(enrolment.member.name)
            fields = {"name": member.name, "groups": member.groups, "action": enrolment.action, "password": password}
            results.emit(fields, f"{member.name}  {password or enrolment.action}  {', '.join(member.groups)}")
        for skip in skips:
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
    """Remove an account."""
    services: Services = context.obj
    services.accounts.remove(name)
    if with_record:
        services.course.sittings.erase(name.casefold())
        Record(services.database, name.casefold()).erase()
    else:
        print(f"Removed {name}. Their record stays, and a new account of that name would take it over.")
