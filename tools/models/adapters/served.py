"""A vision-language model behind an OpenAI-compatible server, such as MedGemma under Ollama or vLLM."""

import base64
from contextlib import suppress

from tools.errors import ModelError
from tools.film.burnt_in import without_text
from tools.film.files import encode_png
from tools.film.geometry import resize, shape_within
from tools.language import CutShortError, ServerLanguage
from tools.models.adapters.parsing import sentences_of
from tools.models.results import Statement
from tools.models.study_protocol import StudiedFilm
from tools.settings import Settings

LONGEST_PX = 896  # MedGemma's input
ANSWER_TOKENS, REPORT_TOKENS = 150, 500
ANSWER = "This is a frontal chest X-ray. Answer in one or two sentences. {question}"
REPORT = "This is a frontal chest X-ray. Write a brief radiology report: the findings, then the impression."
REASON = "This is a frontal chest X-ray. Go through the lungs, pleura, heart and diaphragm, saying what you see."


class ServedVision:
    def __init__(self, settings: Settings) -> None:
        if not (settings.vision_url and settings.vision_model):
            raise ModelError("A vision model needs both HILUM_VISION_URL and HILUM_VISION_MODEL.")
        key = settings.vision_key.get_secret_value() if settings.vision_key else None
        self._model = ServerLanguage(settings.vision_url, settings.vision_model, key, settings.llm_timeout_s)

    def answer(self, study: StudiedFilm, question: str) -> Statement:
        return self._ask(study, ANSWER.format(question=question), ANSWER_TOKENS)

    def report(self, study: StudiedFilm, grounded: bool) -> Statement:
        """Writes a report, which has no boxes."""
        return self._ask(study, REPORT, REPORT_TOKENS)

    def reason(self, study: StudiedFilm) -> Statement:
        return self._ask(study, REASON, REPORT_TOKENS)

    def _ask(self, study: StudiedFilm, prompt: str, max_tokens: int) -> Statement:
        # Encoded afresh from the pixels, so that no header or file name can go with them.
        film = without_text(study.film)
        png = encode_png(resize(film.pixels, shape_within(film.shape, min(LONGEST_PX, max(film.shape)))))
        image = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{base64.b64encode(png).decode()}"}}
        messages = [{"role": "user", "content": [image, {"type": "text", "text": prompt}]}]
        pieces: list[str] = []
        whole = False
        with suppress(CutShortError):
            pieces.extend(self._model.stream(messages, max_tokens))
            whole = True
        sentences = sentences_of("".join(pieces).replace("**", ""))
        sentences = sentences if whole else sentences[:-1]  # half a sentence can say the opposite of the whole
        if not sentences:
            raise ModelError(f"{self._model.name} wrote no whole sentence.")
        return Statement(tuple(dict.fromkeys(sentences)), self._model.name)
