"""From a phrase's templates to a formula: `templates`, then `closing`, then `normal_form`."""
