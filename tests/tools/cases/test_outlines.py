import numpy as np

from tools.cases.fallback import FALLBACK_ID
from tools.cases.outlines import anatomy_of


def test_a_films_outlines_are_kept_found_again_when_damaged_and_deleted_with_it(make_services):
    services = make_services()
    library, case = services.cases, services.cases.get(FALLBACK_ID)
    film = library.film(case)
    found = anatomy_of(case, film, library, services.models)
    [path] = (services.home / "prepared").glob("*/*")
    kept = anatomy_of(case, film, library, models=None)
    for name in ("right_lung", "left_lung", "heart"):
        assert getattr(found, name).any() and np.array_equal(getattr(kept, name), getattr(found, name))
    assert (kept.backend, kept.estimated, kept.ctr) == (found.backend, found.estimated, found.ctr)
    path.write_bytes(path.read_bytes()[:300])
    assert anatomy_of(case, film, library, services.models).ctr == found.ctr
    assert anatomy_of(case, film, library, models=None).ctr == found.ctr
    library.films.discard(case.film_sha256)
    assert not path.parent.exists()
