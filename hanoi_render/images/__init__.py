"""Pictures: GIF, WebP, APNG, SVG, PDF and PNG, all written from the same frames."""
