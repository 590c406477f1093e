"""What genres are made from: the `Genre` class, and the parts that several of them share."""
