"""The processes in which batches and the page do their work, and which may die or hang."""
