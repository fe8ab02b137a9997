"""The box among the studio's downloads."""

from tests.paper import texts
from tests.studio.client import Tab


def test_the_box_is_offered_for_the_open_chases_game(client):
    tab = Tab(client, {"system": "exalted", "seed": "eel-1"})
    offered = {file["name"] for _, files in tab.summary["downloads"] for file in files}
    assert {"box", "box-png", "box-any"} <= offered
    file = client.task("/api/download", draft=tab.summary["draft"], what="box", print={"paper": "letter"})
    assert file["name"] == "box-exalted.pdf"
    printed = texts(client.http.get(f"/{file['address']}").data)
    assert len(printed) == 17
    assert "Wits + Drive" in printed[0]
