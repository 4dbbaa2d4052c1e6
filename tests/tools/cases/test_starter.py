from collections import Counter
from dataclasses import replace

from scripts.servers import local_server
from tools.cases.film_store import sha256
from tools.cases.library import case_id
from tools.cases.simulated import simulated_list
from tools.cases.starter import BankInstaller, StarterFilm, StarterInstaller, bank_list, starter_list


def films_at(url, contents):
    model = starter_list()[0].case
    return [
        StarterFilm(
            f"{url}/{name}", len(content), replace(model, id=case_id(sha256(content)), film_sha256=sha256(content))
        )
        for name, content in contents.items()
    ]


def test_a_download_checks_each_hash_and_resumes(make_services):
    contents, asked, mended = {"a": b"first", "b": b"second", "c": b"third"}, Counter(), []

    def respond(path, _body):
        asked[path] += 1
        notices.append(installer.notice())
        if mended or path == "/a":
            return 200, contents[path[1:]]
        return (500, b"") if path == "/b" else (200, b"tampered")

    services, notices = make_services(offline=False), []
    with local_server(respond) as url:
        installer = StarterInstaller(services.cases, services.settings, films_at(url, contents))
        installer.download_in_background(delays_s=[0]).join()
        assert "Downloading the starter films: 1 of 3" in notices[-1]
        assert "2 of the 3 starter films are not installed. A file didn't match its checksum." in installer.notice()

        mended.append(True)
        installer = StarterInstaller(services.cases, services.settings, films_at(url, contents))
        installer.download_in_background(delays_s=[]).join()
    assert asked == {"/a": 1, "/b": 3, "/c": 3}
    assert installer.notice() == ""
    assert len(services.cases.tutor_cases()) == 3


def test_offline_nothing_is_downloaded_and_the_packaged_film_stands_in(make_services):
    services = make_services()
    assert services.starter.download_in_background() is None
    assert "HILUM_STARTER" in services.starter.notice()
    [case] = services.cases.tutor_cases()
    assert case.findings == ("mass",)
    assert "Model-labelled" in case.labelled_by


def test_a_folder_replaces_the_download(services):
    cases = services.cases.tutor_cases()
    assert Counter(case.normal for case in cases) == {False: 78, True: 35}
    assert services.starter.notice() == ""  # of the curriculum's other films, which the folder lacks
    assert len(services.cases.teaching_cases()) == len(cases) + len(simulated_list(cases))
    assert len(services.cases.samples()) == 9
    assert not {case.id for case in cases} & {case.id for case in services.cases.samples()}


def test_the_bank_is_large_and_shares_no_film_with_the_starter_set():
    bank = {film.case.id: film.case for film in bank_list()}
    assert len(bank) >= 400
    assert bank.keys().isdisjoint(film.case.id for film in starter_list())
    assert min(Counter(finding for case in bank.values() for finding in case.findings).values()) >= 20


def test_the_bank_comes_when_asked_for_and_resumes(make_services, tmp_path):
    contents, served = {"a": b"first", "b": b"second"}, {"/a": b"first", "/b": b"cut sh"}
    services = make_services(offline=False, starter=tmp_path)
    with local_server(lambda path, _: (200, served.pop(path))) as url:
        bank = BankInstaller(services.cases, services.settings, films_at(url, contents))
        assert bank.notice() == "2 more cases can be downloaded (1 MB)."
        bank.download_in_background(delays_s=[]).join()
        assert "didn't match its checksum" in bank.notice()
        served["/b"] = b"second"
        bank.download_in_background(delays_s=[]).join()
    assert bank.notice() == "All 2 of the bank's cases are installed."


def test_offline_the_bank_says_why_it_cant_come(make_services):
    bank = make_services().bank
    assert bank.download_in_background() is None
    assert "HILUM_OFFLINE" in bank.notice()


def test_a_rate_limit_is_respected_and_named(make_services):
    services, asked = make_services(offline=False), []
    with local_server(lambda path, _: (asked.append(path), (429, b""))[1], retry_after_s=3600) as url:
        installer = StarterInstaller(services.cases, services.settings, films_at(url, {"a": b"1", "b": b"2"}))
        installer.download_in_background(delays_s=[0, 0]).join()
    assert asked == ["/a"]
    assert "asks for a wait of 60 min. Then start Hilum again." in installer.notice()
