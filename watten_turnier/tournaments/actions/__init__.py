"""Every change to a tournament. An action takes the `Change` that `changing` opens, and writes.

It raises `Refused` to say why not, and then nothing at all is changed.
"""
