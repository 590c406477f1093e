"""Tools for a setter's own assistant, over the Model Context Protocol."""
