"""What is drawn, where and when, as plain shapes. Nothing here knows about pixels or file formats."""
