"""Every write. An action changes all or nothing, and raises `Refused` to say why not."""
