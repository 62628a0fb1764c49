"""What every program needs: errors, files, text, a cache, progress, workers and lazy loading."""
