"""The thing in the road."""
