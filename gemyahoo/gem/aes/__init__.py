"""The AES: object trees, menus, windows and dialogs on top of the VDI."""
