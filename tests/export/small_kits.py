from tests.paper import kit


def small(**request):
    """Few cards, since each picture takes a while."""
    made = kit(cards=1, **request)
    return made.changed(vehicles=tuple(each for each in made.vehicles if each.name in (*made.pursuers, made.quarry)))
