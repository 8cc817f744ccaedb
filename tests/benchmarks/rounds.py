"""Whether `demo` and `import` take four times as long for four times the rounds."""

from django.conf import settings

from .targets import FEW_ROUNDS, MANY_ROUNDS


def measure(rig):
    teams, results = settings.DATA_DIR / "teams.csv", settings.DATA_DIR / "results.csv"
    for rounds in (FEW_ROUNDS, MANY_ROUNDS):
        played, imported, seed = f"played-{rounds}", f"imported-{rounds}", rig.rng.getrandbits(32)
        demo = rig.run("demo", played, "--teams", rig.size, "--rounds", rounds, "--seed", seed)[0]
        yield f"demo, {rounds} rounds", demo
        rig.run("export", played, "teams", teams)
        rig.run("export", played, "results", results)
        rig.run("new", imported, "--rounds", rounds)
        rig.run("import", imported, "teams", teams)
        yield f"import, {rounds} rounds", rig.run("import", imported, "results", results)[0]
