from kusemono_tui.rules.rng import Rng


def test_it_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_between_covers_both_ends_and_no_more():
    rng = Rng(1)
    assert {rng.between(-1, 2) for _ in range(200)} == {-1, 0, 1, 2}


def test_a_shuffle_can_give_every_order():
    rng = Rng(2)
    assert len({"".join(rng.shuffled("abc")) for _ in range(200)}) == 6
