"""Turns an open film into what the Explain tab shows and offers for download."""

import base64
import json
from collections.abc import Callable, Hashable
from typing import Any

from assets import asset_path
from tools.counterfactual.difference import Difference
from tools.counterfactual.search import editors_for
from tools.film.files import encode_png
from tools.film.geometry import Pixels
from tools.findings.vocabulary import name_of
from tools.models.results import Classification
from tools.vision.wording import capitalised, names
from tools.vision.writer import one_per_family
from ui.explain.open_film import OpenFilm
from ui.scenes import THUMBNAIL_PX, Layer, Scene, film_item, layers_of
from ui.server.media import MediaItem
from ui.widgets import render

EMPTY = Scene(notice="Upload a chest film (DICOM, PNG or JPEG), drop one here, or pick a sample.")
Publish = Callable[[Hashable, MediaItem], str]


def scene_of(open_film: OpenFilm) -> Scene:
    space = open_film.conversation.workspace
    if space.study is None:
        return Scene(open_film.token, notice=EMPTY.notice)
    film, layers, edited = space.study.film, layers_of(list(space.overlays.values())), None
    if shown := open_film.shown:
        edited = open_film.media.url((shown, "full"), film_item(shown.edit.film.pixels, edited=True))
        overlay = MediaItem(lambda: encode_png(Difference.between(film, shown.edit.film).overlay()))
        layers.append(
            Layer("Difference", "#409cff", image=open_film.media.url((shown, "difference"), overlay), hidden=True)
        )
    image = open_film.media.url("film", film_item(film.pixels))
    return Scene(
        open_film.token,
        image,
        film.width,
        film.height,
        film.spacing_mm,
        sides=space.study.readable,
        layers=layers,
        edited=edited,
    )


def first_look(reading: Classification) -> str:
    present = one_per_family(reading.called("present"))
    possible = [
        finding for finding in one_per_family(reading.called("present", "uncertain")) if finding not in present
    ]
    calls = [f"{capitalised(names(present))}." if present else "No finding is called present."]
    return " ".join(
        [*calls, *[f"Possible {names(possible, 'or')}."] * bool(possible), "Tubes, lines and bones aren't assessed."]
    )


def conversation_html(open_film: OpenFilm) -> str:
    study, media = open_film.conversation.workspace.study, open_film.media
    downloads = {
        "HTML": media.url(
            "html", MediaItem(lambda: standalone_html(open_film).encode(), "text/html", "hilum-analysis.html")
        ),
        "JSON": media.url(
            "json",
            MediaItem(
                lambda: json.dumps(analysis(open_film), indent=1).encode(), "application/json", "hilum-analysis.json"
            ),
        ),
    }
    return render(
        "explain.html",
        open_film=open_film,
        study=study,
        exchanges=open_film.conversation.exchanges,
        picture=_pictures(media.url),
        suggestions=_suggestions(open_film),
        downloads=downloads,
    )


def standalone_html(open_film: OpenFilm) -> str:
    def embed(_key: Hashable, item: MediaItem) -> str:
        return f"data:image/png;base64,{base64.b64encode(item.render()).decode()}"

    space = open_film.conversation.workspace
    return render(
        "analysis.html",
        film=space.study and embed("film", film_item(space.study.film.pixels, 1024)),
        layers=layers_of(list(space.overlays.values())),
        exchanges=open_film.conversation.exchanges,
        picture=_pictures(embed),
        style=asset_path("web", "app.css").read_text("utf-8"),
    )


def analysis(open_film: OpenFilm) -> dict[str, Any]:
    space = open_film.conversation.workspace
    return {
        "format": 1,
        "models": space.study.backends if space.study else {},
        "boxes": {
            overlay.label: [box.as_list() for box in overlay.boxes]
            for overlay in space.overlays.values()
            if overlay.boxes
        },
        "exchanges": [exchange.as_json() for exchange in open_film.conversation.exchanges],
    }


def _pictures(publish: Publish) -> Callable[..., str]:
    """For the templates: the address of an edited image, made once for each thing that owns one."""

    def picture(owner: Hashable, pixels: Pixels) -> str:
        return publish(owner, film_item(pixels, THUMBNAIL_PX, edited=True))

    return picture


def _suggestions(open_film: OpenFilm) -> list[str]:
    space, asked = (
        open_film.conversation.workspace,
        [exchange.question for exchange in open_film.conversation.exchanges],
    )
    if space.study is None:
        return ["What does a pneumothorax look like?"] if not asked else []
    if not space.study.readable:
        return []
    ideas = ["What is abnormal?"] if not asked else []
    if asked and (present := space.study.classify().called("present")):
        finding = space.focus if space.focus in present else present[0]
        ideas.append(
            f"How big is the {name_of(finding)}?" if finding != "cardiomegaly" else "Why do you call cardiomegaly?"
        )
        ideas += [f"Show this film without the {name_of(finding)}"] * bool(editors_for(space.study, "remove", finding))
    elif asked:
        ideas.append("Add a mass in the right upper zone")
    ideas += ["Write a report", "Measure the cardiothoracic ratio", "Outline the anatomy"]
    return [idea for idea in ideas if idea not in asked][:4]
