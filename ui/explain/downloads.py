"""The analysis as a file. It shows what the screen shows, less any name in the pixels."""

import base64
import json
from collections.abc import Hashable
from typing import Any

from agents.aura.answer import Paragraph, paragraph
from agents.aura.exchange import observations_json
from assets import asset_path
from tools.film.burnt_in import blanked_pixels, find_text, without_text
from tools.film.geometry import Box, Pixels
from tools.findings.vocabulary import finding_of
from tools.models.edit import EDITED_NOTICE
from tools.reporting.wording import text_of
from tools.reporting.writer import first_look_lines
from ui.explain.open_film import OpenFilm
from ui.explain.study_view import has_sides, other_films, study_card, study_json
from ui.scenes import THUMBNAIL_PX, Layer, film_item, layers_of
from ui.server.media import MediaItem
from ui.widgets import render

FILM_PX = 1024
USER_COLOUR = "#4cc9ff"


def download_urls(open_film: OpenFilm) -> dict[str, str]:
    page = MediaItem(lambda: standalone_html(open_film).encode(), "text/html", "hilum-analysis.html")
    data = MediaItem(
        lambda: json.dumps(analysis(open_film), indent=1).encode(), "application/json", "hilum-analysis.json"
    )
    return {"HTML": open_film.media.url("html", page), "JSON": open_film.media.url("json", data)}


def first_look_of(open_film: OpenFilm) -> Paragraph | None:
    if (reading := open_film.first_look) is None:
        failed = "The classifier couldn't be run. The Status page says why."
        return paragraph(failed) if open_film.first_look_failed else None
    is_urgent = reading.alerts or any(finding_of(o.finding).urgency == "emergency" for o in reading.present)
    return paragraph(*first_look_lines(reading), tone="urgent" if is_urgent else "plain")


def standalone_html(open_film: OpenFilm) -> str:
    study, shown, layers = open_film.study, open_film.shown, layers_of(open_film.overlays)

    def picture(_owner: Hashable, pixels: Pixels, notice: str = EDITED_NOTICE, longest_px: int = THUMBNAIL_PX) -> str:
        """The film, or an edit or a map of it, which has any burnt-in text in the same place."""
        return _embedded(blanked_pixels(pixels, find_text(study.film) if study else ()), notice, longest_px)

    drawn = [Layer("Your box", USER_COLOUR, [box.as_list() for box in open_film.user_boxes])]
    films = []
    if study:
        on_original = [layer for layer in layers if layer.only_on != "edited"]
        if open_film.user_boxes:
            on_original += drawn
        films.append(
            ("The film", picture(study, study.film.pixels, study.film.notice, FILM_PX), on_original, has_sides(study))
        )
    if shown:
        on_edit = [layer for layer in layers if layer.only_on == "edited"]
        films.append(
            (
                shown.notice,
                picture(shown, shown.edit.film.pixels, shown.notice, FILM_PX),
                on_edit,
                has_sides(shown.search.study),
            )
        )
    for caption, pixels, notice in other_films(study) if study else ():
        films.append((caption, _embedded(pixels, notice, FILM_PX), [], False))
    return render(
        "analysis.html",
        study=study,
        films=films,
        shown=shown,
        study_card=study_card(open_film.hanging, None),
        first_look=first_look_of(open_film),
        exchanges=list(enumerate(open_film.conversation.exchanges)),
        transcripts=open_film.transcripts,
        picture=picture,
        figure=lambda shown: _embedded(shown.draw(without_text), shown.notice, FILM_PX),
        style="".join(asset_path("web", name).read_text("utf-8") for name in ("app.css", "explain.css")),
    )


def _embedded(pixels: Pixels, notice: str, longest_px: int) -> str:
    png = film_item(pixels, longest_px, notice=notice).render()
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def film_json(open_film: OpenFilm) -> dict[str, Any]:
    """What is drawn on the film, under the viewer's labels. Boxes refer to the image that the user gave."""
    study = open_film.study
    if study is None:
        return {"models": {}, "boxes": {}}
    boxes = {
        layer.label: [study.film.box_on_given(Box(*corners)).as_list() for corners in layer.boxes]
        for layer in layers_of(open_film.overlays)
        if layer.boxes
    }
    return {
        "models": study.backends,
        "boxes": boxes,
        "frame": study.film.frame.as_list(),
        "overruled": study.overruled,
        "notice": study.film.notice or None,
        "warning": study.check().warning,
    }


def analysis(open_film: OpenFilm) -> dict[str, Any]:
    study, reading, first_look = open_film.study, open_film.first_look, first_look_of(open_film)
    return {
        "format": 1,
        **film_json(open_film),
        **study_json(study),
        "user_boxes": [study.film.box_on_given(box).as_list() for box in open_film.user_boxes] if study else [],
        "first_look": text_of(first_look.lines) if first_look else None,
        "observations": observations_json(reading.observations, study.film) if reading and study else [],
        "exchanges": [exchange.as_json() for exchange in open_film.conversation.exchanges],
    }
