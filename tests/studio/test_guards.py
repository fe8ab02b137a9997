"""Who the studio answers, and which files it touches."""

import socket
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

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
