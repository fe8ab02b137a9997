"""Finding every problem in a campaign's content and chases."""

from kitgen.jobs.campaign import Campaign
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
            stage(library, campaign.request(chase, CHECKING_SEED))
        except ContentError as error:
            problems.extend(error.problems)
        except KitgenError as error:
            problems.add(Spot(shown(path)), str(error))
    return problems.settle()
