import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    """Also undoes a test's `set_language`."""
    monkeypatch.setenv("DOZEN_LANG", "en")
