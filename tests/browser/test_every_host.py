from contextlib import ExitStack

import pytest

from tests.browser.hosts import HOSTS
from tests.browser.jobs import JOBS

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("host", HOSTS)
def test_a_job_gets_done(host, job, request):
    with ExitStack() as stack:
        job(host(request.getfixturevalue, stack))
