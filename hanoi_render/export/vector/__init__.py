"""SVG and PDF."""
