import pytest
from staging import Lab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    return Lab(tmp_path_factory.mktemp("lab"))


@pytest.fixture(scope="session")
def floor(lab):
    """Grey, with a hard light from the front left. At 5 m a metre is 80 pixels."""
    return lab.background()
