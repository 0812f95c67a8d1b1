from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.fake_github.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
