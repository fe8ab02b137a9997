"""A library and a seed to a kit: map, deck and tonight's conditions."""
