from pigpile_replay.app.core.recent import Recent


def test_the_value_that_was_used_longest_ago_makes_room():
    recent = Recent(most=2)
    recent.put("a", 1)
    recent.put("b", 2)
    recent.get("a")
    recent.put("c", 3)
    assert [recent.get(key) for key in "abc"] == [1, None, 3]


def test_two_who_make_a_value_at_once_get_the_same():
    recent = Recent(most=2)

    def make_while_another_does():
        recent.get_or_make("a", lambda: "the other's")
        return "too late"

    assert recent.get_or_make("a", make_while_another_does) == "the other's"
