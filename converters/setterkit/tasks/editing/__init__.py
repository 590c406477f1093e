"""Start a draft, and make changed copies of it whose picture, rules text and rules agree."""
