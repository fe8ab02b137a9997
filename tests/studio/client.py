"""What the studio's pages do, without a browser."""

import shutil
from io import BytesIO
from pathlib import Path

from kitgen.studio.app import studio_app
from kitgen.studio.guards import STUDIO_HEADER

OLD_KITS = Path(__file__).parents[1] / "fixtures" / "format-1"
OWN_PAGE = {STUDIO_HEADER: "1"}
CHASE = {"seed": "eel-1", "pursuers": [{"vehicle": "interceptor"}], "quarry": {"vehicle": "van"}}


def copy_old_kit(name, folder):
    shutil.copytree(OLD_KITS / name, folder / name)
    return f"{name}/kit.json"


class Client:
    def __init__(self, workshop):
        self.workshop = workshop
        self.http = studio_app(workshop).test_client()

    def get(self, address):
        return self.http.get(address).json

    def post(self, address, **values):
        return self.http.post(address, json=values, headers=OWN_PAGE).json

    def upload(self, address, name, data):
        return self.http.post(address, data={"file": (BytesIO(data), name)}, headers=OWN_PAGE).json

    def task(self, address, **values):
        name = self.post(address, **values)["task"]
        while "progress" in (report := self.get(f"/api/tasks/{name}")):
            pass
        return report["result"]

    def step(self, step, **values):
        return self.post("/api/table/step", step=step, version=self.get("/api/table")["version"], **values)

    def players(self, address="state"):
        return self.http.get(f"/players/{self.workshop.players_key}/{address}")
