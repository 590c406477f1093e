"""What several formats use. No module here knows one of them."""
