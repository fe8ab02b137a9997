"""Finding every problem in a campaign's content and chases."""

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.generate import draft_kit, kit_notes, quietly
from kitgen.jobs.stage import stage
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import ContentError, Problem, Problems, Spot
from kitgen.library.readers.files import shown
from kitgen.rules.errors import KitgenError

CHECKING_SEED = "check"


def check_chases(campaign: Campaign, library: Library) -> tuple[Problem, ...]:
    """Lays out each chase file that was among the content. Returns the warnings, or raises `ContentError`."""
    problems = Problems()
    for path in library.chases:
        try:
            chase = campaign.chase(path)
            problems.extend(chase.warnings)
            request = campaign.request(chase, CHECKING_SEED)
            kit = draft_kit(library, request, quietly)[0] if chase.dealt else stage(library, request).kit
            problems.extend(kit_notes(library, request, kit))
        except ContentError as error:
            problems.extend(error.problems)
        except KitgenError as error:
            problems.add(Spot(shown(path)), str(error))
    return problems.settle()
