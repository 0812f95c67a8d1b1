from bot.server.pages.allowance import PER_MINUTE, PER_MINUTE_AND_ADDRESS, Allowance


def test_one_address_cannot_use_up_the_page_and_may_return_after_a_minute():
    now = 0
    allowance = Allowance(lambda: now)
    assert not any(allowance.take("eager") for _ in range(PER_MINUTE_AND_ADDRESS))
    now = 45
    assert (allowance.take("eager"), allowance.take("other")) == (15, 0)
    now = 60
    assert allowance.take("eager") == 0


def test_many_addresses_share_one_limit():
    allowance = Allowance(lambda: 0)
    assert [allowance.take(str(address)) for address in range(PER_MINUTE + 1)] == [0] * PER_MINUTE + [60]
