"""The VDI: drawing into a framebuffer of colour indices."""
