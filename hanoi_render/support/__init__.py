"""What every program needs: errors, files, text, a cache, consent, progress, workers and lazy loading."""
