"""What is drawn, as clues could use it. What a mark means is for a sentence, a genre or a formula to say."""
