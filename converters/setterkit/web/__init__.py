"""The page that `setterkit serve` opens. Only `app` and `server` need Flask."""
