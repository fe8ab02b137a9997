"""The Table screen and the players' view: a chase in play."""
