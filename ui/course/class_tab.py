"""The Class tab, where an educator runs a course."""

import gradio as gr

from tools.services import Services
from ui.course.assignment_pages import AssignmentPages
from ui.course.board import Board
from ui.course.review_pages import ReviewPages
from ui.course.roster_pages import RosterPages
from ui.server.visitors import Visitors


class ClassTab:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        assignments, review, roster = AssignmentPages(services), ReviewPages(services), RosterPages(services)
        with gr.Tab("Class", visible=False) as self.tab:
            Board(
                "class",
                visitors,
                assignments.places | review.places | roster.places,
                assignments.actions | review.actions | roster.actions,
                educators_only=True,
            )
