"""Many puzzles as one HTML document to print, for the page and the command line alike."""
