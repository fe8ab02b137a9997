"""The Build screen: a chase as a document."""
