"""The Windows installer. `build-installer` sets up the tools and runs `build`."""
