"""Who the studio answers, and which files it touches."""

import json
import mimetypes
import re
import socket
from http.client import HTTPConnection
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kitgen.library.chase_file.model import ChaseFile
from kitgen.playtest import outlook
from kitgen.rules.errors import KitgenError
from kitgen.studio import server
from tests.studio.client import CHASE, OWN_PAGE, copy_old_kit


@pytest.mark.parametrize(
    "headers",
    [
        OWN_PAGE | {"Host": "other.example"},
        OWN_PAGE | {"Host": "localhost.other.example:8642"},
        OWN_PAGE | {"Origin": "http://other.example"},
        OWN_PAGE | {"Origin": "http://localhost:3000"},
        OWN_PAGE | {"Sec-Fetch-Site": "cross-site"},
        {},
    ],
)
def test_another_site_or_host_name_changes_nothing(client, folder, headers):
    """These go straight to the application, and over no network."""
    assert client.http.post("/api/chases/save", json={"chase": CHASE}, headers=headers).status_code == 403
    assert not list(folder.glob("*.yaml"))


def test_another_site_may_link_to_a_screen_and_read_nothing(client):
    linked = {"Sec-Fetch-Site": "cross-site"}
    assert client.http.get("/table", headers=linked).status_code == 200
    assert client.http.get("/api/share", headers=linked).status_code == 403
    assert client.http.get("/", headers={"Host": "other.example"}).status_code == 403


def test_no_name_or_link_leads_out_of_the_folder(client, folder):
    outside = folder.parent / "outside"
    outside.mkdir()
    (outside / "chase.yaml").write_text("title: Private")
    kit = copy_old_kit("exalted", outside)
    for name in ("link", "content", "played"):
        (folder / name).symlink_to(outside)
    before = sorted(outside.rglob("*"))
    answers = [client.post("/api/table/open", file=f"{way}/{kit}") for way in ("../outside", outside, "link")]
    answers.append(client.post("/api/table/open", file=copy_old_kit("exalted", folder)))
    answers.append(client.post("/api/library/save", section="people", values={"name": "Vex"}))
    (folder / "content").unlink()
    for way in ("../outside", outside, "link"):
        answers.append(client.post("/api/chases/open", file=f"{way}/chase.yaml"))
        answers.append(client.post("/api/chases/save", file=f"{way}/new.yaml", chase=CHASE))
    for answer in answers:
        assert "outside the studio's folder" in answer["problems"][0]["message"]
    assert [kit["file"] for kit in client.get("/api/kits")["kits"]] == ["exalted/kit.json"]
    assert sorted(outside.rglob("*")) == before


ODD_VALUES = [5, -1, 1e400, True, "x", "\ud800", "\0", "../x", [], [5], [[{}]], {}, {"name": {}}, [{"crew": 3}]]


def test_no_malformed_request_is_a_fault_of_the_studios(client):
    def status_of(address, body):
        return client.http.post(address, data=body, content_type="application/json", headers=OWN_PAGE).status_code

    rules = client.http.application.url_map.iter_rules()
    addresses = [re.sub("<.*>", "rename", rule.rule) for rule in rules if "POST" in rule.methods]
    keys = [
        "chase",
        "print",
        "values",
        "file",
        "name",
        "base",
        "draft",
        "was",
        "version",
        "renames",
        "section",
        "system",
        "plan",
        "step",
    ]
    sound = {"section": "people", "base": client.post("/api/draft", chase=CHASE)["draft"], "chase": {"system": "?"}}
    bodies = ["", "[", "5", "[" * 100_000, '{"chase":' + '{"a":' * 900 + "1" + "}" * 901]
    bodies += [json.dumps(sound | {key: value}) for key in keys for value in ODD_VALUES if value != {}]
    tried = [(address, body) for address in addresses for body in bodies[:5] + Random(address).sample(bodies, 25)]
    for key in ChaseFile.model_fields:
        tried += [("/api/draft", json.dumps({"chase": {"start": "?", key: value}})) for value in ODD_VALUES if value]
    assert [(address, body[:80]) for address, body in tried if status_of(address, body) == 500] == []


def test_a_file_name_that_is_not_text_is_no_fault_either(client):
    body = (
        b"--b\r\nContent-Disposition: form-data; name=\"file\"; filename*=UTF-16''%00%D8.csv\r\n\r\nName\r\n--b--\r\n"
    )
    for address in ("/api/library/imports/preview", "/api/library/picture", "/api/table/upload"):
        answer = client.http.post(address, data=body, content_type="multipart/form-data; boundary=b", headers=OWN_PAGE)
        assert answer.status_code < 500


def test_scripts_are_served_as_scripts_whatever_the_machine_thinks(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    served = [client.http.get(f"/static/{name}").mimetype for name in ("build.js", "build.css")]
    assert served == ["text/javascript", "text/css"]


def status(link, path=None, method="GET"):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.hostname, parts.port)
    connection.request(method, path or parts.path, headers=OWN_PAGE)
    code = connection.getresponse().status
    connection.close()
    return code


def test_the_shared_port_has_the_players_view_alone_and_only_with_its_key(folder):
    with server.studio(folder, port=0, share_on=[server.LOOPBACK]) as running:
        (link,) = running.workshop.shared_links
        path = urlsplit(link).path
        assert [status(link), status(link, f"{path}state"), status(running.address, "/share/0.svg")] == [200] * 3
        for other in ("/", "/table", "/api/table", "/api/share", "/share/0.svg", f"/players/{'0' * 32}/state"):
            assert status(link, other) == 404
        assert status(link, "/api/table/step", "POST") == 404
        assert status(link, f"{path}state", "POST") == 405


def test_a_phone_on_the_shared_link_follows_the_chase_and_loses_it_when_the_studio_stops(folder, tabs, monkeypatch):
    monkeypatch.setattr(outlook, "MOST_CHASES", 20)
    with server.studio(folder, port=0, share_on=[server.LOOPBACK]) as running:
        (link,) = running.workshop.shared_links
        phone = tabs(link)
        expect(phone.locator("#lobby")).to_contain_text("Engines idling")
        table = tabs(running.address)
        expect(table.locator("#odds")).to_contain_text("simulated chases")
        table.get_by_role("button", name="Run it").click()
        table.get_by_role("button", name="Roll it all").click()
        expect(phone.locator("#log")).to_contain_text("round 1")
        assert phone.locator("#card img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
        gm_picture = table.locator("#map image, #map img").first.evaluate(
            "node => node.getAttribute('href') ?? node.getAttribute('src')"
        )
        assert status(running.address, f"/{gm_picture}") == 200
        assert status(link, urlsplit(link).path + gm_picture) == 404
        table.get_by_role("button", name="Players’ view").click()
        expect(table.get_by_role("dialog")).to_contain_text(link)
    expect(phone.locator("#trouble")).to_be_visible()
    with pytest.raises(ConnectionRefusedError):
        status(link)


def test_a_port_in_use_is_named_if_it_was_asked_for_and_otherwise_passed_over(folder, monkeypatch):
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(KitgenError, match=f"port {port} is in use"), server.studio(folder, port):
            pass
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.studio(folder) as running:
            assert urlsplit(running.address).port != port
            assert status(running.address) == 200


def test_only_local_networks_are_shared_on_and_a_homes_comes_first(monkeypatch):
    def having(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
        monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])

    having("127.0.0.1", "172.17.0.1", ("::1", 0, 0), "192.168.1.20")
    assert server.network_addresses() == ["192.168.1.20", "172.17.0.1"]
    having("127.0.0.1")
    with pytest.raises(KitgenError, match="no local network"):
        server.network_addresses()


def test_a_missing_folder_is_named(kitgen):
    code, _, errors = kitgen("studio nowhere --no-browser")
    assert code == 2
    assert "there is no folder nowhere" in errors
