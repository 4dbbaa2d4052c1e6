from itertools import combinations

from playwright.sync_api import expect

from scripts.driving.pages import deal, say
from scripts.driving.playing import FULLY_READ, case_writer
from tests.browser.learning import tutoring

HALO_PX = 6  # a label's bounds take in its dark outline and its line's spacing
OPEN_AS_PRACTISE_DOES = """async () => {
    const { name } = performance.getEntriesByType("resource").find(({ name }) => name.includes("places.js"));
    await (await import(name)).openPlace("Practice");
}"""


def apart(one, other):
    sizes = (("x", "width"), ("y", "height"))
    return any(
        one[at] + one[size] <= other[at] + HALO_PX or other[at] + other[size] <= one[at] + HALO_PX
        for at, size in sizes
    )


def test_on_a_phone_two_films_keep_their_width_and_labels_their_room(visit, make_services):
    services = make_services()
    write = case_writer(services)
    case = write("effusion left", "mass left middle", lateral_sha256=write().film_sha256, **FULLY_READ)
    with tutoring(services) as url:
        user = visit(url, viewport={"width": 390, "height": 844})
        deal(user, case)
        for film in (".original", ".second"):
            expect(user.viewer.locator(film)).to_have_attribute("data-ready", "true")
            assert user.viewer.locator(film).bounding_box()["width"] > 260

        user.page.evaluate("scrollTo(0, 0)")
        user.drag(0.66, 0.36, 0.82, 0.52)
        say(user, "a mass")
        say(user, "I give up")
        labels = user.viewer.locator(".stage text")
        expect(labels.filter(has_text="Yours")).to_have_count(1)
        # In one call, as the viewer may draw its labels afresh between two.
        places = labels.evaluate_all("labels => labels.map(label => label.getBoundingClientRect().toJSON())")
        assert len(places) >= 3
        assert all(apart(*pair) for pair in combinations(places, 2))

        expect(say(user, "I can't see the effusion")).to_contain_text("I have zoomed in")
        expect(user.viewer.locator(".readout")).to_contain_text("300%")

        user.page.evaluate("scrollTo(0, 500)")
        assert user.page.evaluate("scrollY") > 0
        user.page.evaluate(OPEN_AS_PRACTISE_DOES)
        assert user.page.evaluate("scrollY") == 0
        user.leave()
