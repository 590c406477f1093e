"""From a drawing and its rules text to rules, and from rules back to text."""
