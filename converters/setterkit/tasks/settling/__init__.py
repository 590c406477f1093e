"""Help a person to settle a sentence: name the marks, offer menus and wordings, and try what they choose."""
