"""Files to typed, validated content, each problem with its file and line."""
