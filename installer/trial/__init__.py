"""The installer, tried under Wine: `build-installer --try`. It is too slow for the checks."""
