"""What the tabs and the commands share, built once from the settings and only when first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tools.cases.fallback import install_fallback
from tools.cases.library import CaseLibrary
from tools.cases.redaction import Redaction
from tools.cases.sets import CaseSets
from tools.cases.simulated import drawn_file
from tools.cases.starter import BankInstaller, StarterInstaller, bank_list, curriculum_list, starter_list
from tools.cases.unsaved import UnsavedCases
from tools.course.course import Course
from tools.errors import StoreError
from tools.language import Language, language_model
from tools.models.manager import Models, RoleStatus
from tools.settings import Settings
from tools.store.accounts import Accounts
from tools.store.database import DATABASE_FILE, Database
from tools.store.files import FILMS_FOLDER
from tools.store.soundness import DamageWatch

if TYPE_CHECKING:
    from tools.literature.pubmed import PubMed


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.models = Models(settings)

    @cached_property
    def home(self) -> Path:
        try:
            self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(
                f"{self.settings.home} can't be made ({error.strerror}). Set HILUM_HOME to another folder."
            ) from None
        return self.settings.home

    @cached_property
    def database(self) -> Database:
        films = self.home / FILMS_FOLDER
        if any(films.glob("*")) and not (self.settings.database_url or (self.home / DATABASE_FILE).exists()):
            raise StoreError(
                f"{self.home} has films and no database, so {DATABASE_FILE} is lost or HILUM_DATABASE_URL is unset. "
                f"Set that, or restore the last backup (`hilum restore`). To start afresh, move {films} away."
            )
        return Database(self.settings.database_url, self.home)

    @cached_property
    def accounts(self) -> Accounts:
        return Accounts(self.database)

    @cached_property
    def starter(self) -> StarterInstaller:
        library = self.bare_library()
        install_fallback(library)
        installer = StarterInstaller(library, self.settings, starter_list(), curriculum_list())
        installer.copy_from_folder()
        installer.bring_up_to_date()
        return installer

    def bare_library(self) -> CaseLibrary:
        """A library, with nothing installed, whose corrections the course marks again."""
        library = CaseLibrary(self.database, self.home / FILMS_FOLDER)
        library.remarking = lambda before, after: self.course.corrections.of_key(before, after)
        library.findings.remarking = lambda before, after: self.course.corrections.of_finding(before, after)
        library.drawing = lambda recipe: drawn_file(recipe, library, self.models)
        return library

    @property
    def cases(self) -> CaseLibrary:
        return self.starter.library

    @cached_property
    def redaction(self) -> Redaction:
        return Redaction(self.database, self.cases)

    @cached_property
    def unsaved_cases(self) -> UnsavedCases:
        return UnsavedCases(self.home / "unsaved", self.cases)

    @cached_property
    def bank(self) -> BankInstaller:
        return BankInstaller(self.cases, self.settings, [*curriculum_list(), *bank_list()])

    @cached_property
    def case_sets(self) -> CaseSets:
        return CaseSets(self.database)

    @cached_property
    def course(self) -> Course:
        return Course(self.database, self.cases, self.models)

    @cached_property
    def damage(self) -> DamageWatch:
        return DamageWatch(self.database, self.home)

    @cached_property
    def language(self) -> Language | None:
        return language_model(self.settings)

    def status(self) -> list[RoleStatus]:
        rows, advice = self.models.status(), "Set HILUM_LLM_URL and HILUM_LLM_MODEL."
        if self.language:
            device, advice = "server" if self.settings.llm_url else "-", ""
            rows.append(RoleStatus("language", self.language.name, device, "asked on use", 0, ""))
        return [
            *rows,
            RoleStatus("language", "built-in planner and tutor wording (rule-based)", "cpu", "loaded", 0, advice),
        ]

    @cached_property
    def pubmed(self) -> "PubMed":
        from tools.literature.pubmed import PubMed  # its libraries are slow to import

        return PubMed(self.settings)

    def degraded(self, look: bool = True) -> dict[str, str]:
        """Each part that failed when it was last used, and what that means for a user."""
        parts = {}
        if self.database.write_fault:
            parts["database"] = "The database can't be written to, so new turns aren't saved."
        if self.language and self.language.fault:
            parts["language"] = f"{self.language.fault} Rule-based wording stands in."
        if self.pubmed.failing:
            parts["pubmed"] = "PubMed can't be reached. Teaching notes stand in."
        for name in self.models.failing():
            parts[name] = f"The model {name} has failed. `hilum doctor --check` says why."
        return parts | self.damage.degraded(look)
