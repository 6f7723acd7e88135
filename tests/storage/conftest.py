import pytest

from tests.long_runs import EDITIONS


@pytest.fixture(params=EDITIONS.values(), ids=EDITIONS)
def rules(request):
    return request.param
