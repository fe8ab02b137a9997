"""A kit that has been dealt, and is now a document: editing it, and comparing it with the library."""
