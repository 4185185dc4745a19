"""The page without a browser. The shipped runtime runs this too, so it imports no test tools."""
