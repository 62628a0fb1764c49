"""GIF, WebP, APNG and PNG, painted with Pillow."""
