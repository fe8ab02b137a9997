"""What the names in a chase file mean, once there is a library and a system."""
