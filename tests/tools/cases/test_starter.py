from collections import Counter
from dataclasses import replace

from tests.servers import local_server
from tools.cases.library import case_id, sha256
from tools.cases.starter import StarterFilm, StarterInstaller, starter_list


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
        return (
            (200, contents[path[1:]]) if mended or path == "/a" else (500, b"") if path == "/b" else (200, b"tampered")
        )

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
    assert (case.findings, "Model-labelled" in case.labelled_by) == (("mass",), True)


def test_a_folder_replaces_the_download(services):
    cases = services.cases.tutor_cases()
    assert Counter(case.normal for case in cases) == {False: 76, True: 37}
    assert len(services.cases.samples()) == 9
    assert not {case.id for case in cases} & {case.id for case in services.cases.samples()}
