"""Turns an open film into what the Explain tab shows."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from agents.aura.exchange import Exchange
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.difference import DifferenceMap
from tools.counterfactual.search import editable
from tools.counterfactual.series import Grade, graded_series
from tools.counterfactual.signs.figures import Figure
from tools.film.files import encode_png
from tools.film.geometry import Pixels
from tools.findings.vocabulary import finding_of, name_of
from tools.models.edit import EDITED_NOTICE
from tools.vision.study import Study
from ui.explain.downloads import download_urls, first_look_of
from ui.explain.open_film import OpenFilm
from ui.explain.study_view import has_sides, study_card, with_other_films
from ui.scenes import THUMBNAIL_PX, Frame, Layer, Scene, film_item, layers_of
from ui.server.media import MediaItem
from ui.widgets import render

EMPTY = Scene()
# The log is sent whole at every step, so only the latest questions are in it until the user asks for the rest.
RECENT_EXCHANGES = 6
MOST_SUGGESTIONS = 4


def scene_of(open_film: OpenFilm) -> Scene:
    study, media = open_film.study, open_film.media
    if study is None:
        return Scene(open_film.token, opened_at=open_film.clock_time)
    film = study.film
    scene = Scene(
        open_film.token,
        media.url("film", film_item(film.pixels, notice=film.notice)),
        film.width,
        film.height,
        film.spacing_mm,
        sides=has_sides(study),
        layers=layers_of(open_film.overlays),
        notice=film.notice,
        original_notice=film.notice or EMPTY.original_notice,
        wipe_to=open_film.wipe_to,
        opened_at=open_film.clock_time,
    )
    scene = with_other_films(scene, open_film.hanging, media)
    if open_film.suggested_crop:
        scene = replace(scene, boxes=[open_film.suggested_crop.as_list()], tool="box")
    return _with_edit(scene, open_film, open_film.shown) if open_film.shown else scene


def _with_edit(scene: Scene, open_film: OpenFilm, shown: Candidate) -> Scene:
    media, original = open_film.media, shown.search.study.film
    overlay = MediaItem(lambda: encode_png(DifferenceMap.between(original, shown.edit.film).overlay()))
    difference = Layer("Difference", "#409cff", image=media.url((shown, "difference"), overlay), hidden=True)
    series = [
        Frame(grade.label, media.url((shown, grade.share), MediaItem(partial(_rendered, grade))))
        for grade in graded_series(shown)
    ]
    return replace(
        scene,
        layers=[*scene.layers, difference],
        edited=media.url((shown, "full"), film_item(shown.edit.film.pixels, notice=shown.notice)),
        edited_notice=shown.notice,
        series=series,
    )


def _rendered(grade: Grade) -> bytes:
    return film_item(grade.film.pixels, notice=grade.notice).render()


def conversation_html(open_film: OpenFilm) -> str:
    """The log, which carries the viewer's scene."""
    study, media = open_film.study, open_film.media

    def picture(owner: Hashable, pixels: Pixels, notice: str = EDITED_NOTICE) -> str:
        return media.url(owner, film_item(pixels, THUMBNAIL_PX, notice=notice))

    def figure(shown: Figure) -> str:
        return media.url(
            shown, MediaItem(lambda: film_item(shown.draw(lambda film: film), notice=shown.notice).render())
        )

    exchanges = list(enumerate(open_film.conversation.exchanges))
    recent = exchanges if open_film.whole_log else exchanges[-RECENT_EXCHANGES:]
    whole_picture = None
    if study and study.film.picture:
        whole_picture = media.url(
            "picture", film_item(study.film.given.pixels, THUMBNAIL_PX, boxes=[study.film.frame])
        )
    return render(
        "explain.html",
        open_film=open_film,
        scene=scene_of(open_film).as_json(),
        study=study,
        whole_picture=whole_picture,
        looks_mirrored=bool(study and open_film.first_look and not has_sides(study)),
        first_look=first_look_of(open_film),
        study_card=study_card(open_film.hanging, media),
        exchanges=recent,
        earlier=len(exchanges) - len(recent),
        picture=picture,
        figure=figure,
        suggestions=_suggestions(open_film),
        downloads=download_urls(open_film),
    )


def _suggestions(open_film: OpenFilm) -> list[str]:
    study, exchanges = open_film.study, open_film.conversation.exchanges
    if study is None:
        return [] if exchanges else ["What does a pneumothorax look like?"]
    if not study.readable or (exchanges and exchanges[-1].answer is None):
        return []
    ideas = _follow_ups(open_film, study, exchanges[-1]) if exchanges else ["What is abnormal?"]
    if study.prior:
        ideas.insert(min(1, len(ideas)), "What has changed since the prior?")
    ideas += ["Write a report", "Is anything urgent?", "Measure the cardiothoracic ratio", "Outline the anatomy"]
    asked = {exchange.question for exchange in exchanges}
    return [idea for idea in dict.fromkeys(ideas) if idea not in asked][:MOST_SUGGESTIONS]


def _follow_ups(open_film: OpenFilm, study: Study, last: Exchange) -> list[str]:
    present = [observation.finding for observation in last.observations if observation.state == "present"]
    if not present:
        return [*last.offers, "Add a mass in the right upper zone"] if last.observations else list(last.offers)
    focus = open_film.conversation.workspace.focus
    finding = focus if focus and focus in present else present[0]
    name = name_of(finding)
    ideas = [*last.offers, f"Why do you call {name}?"]
    if not finding_of(finding).of_heart:
        ideas.append(f"How big is the {name}?")
    ideas.append("What should I do next?")
    if finding in editable(study)["remove"] and not last.counterfactual:
        ideas.append(f"Show this film without the {name}")
    return ideas
