"""Many pages read one finished game at once, and so share its ledger's checkpoints."""

import pigpile_replay as pp
from pigpile_replay.engine.history.ledger import STRIDE
from pigpile_replay.engine.table import Table


def test_two_readers_who_reach_a_checkpoint_together_see_the_right_positions(monkeypatch):
    alone, shared = (pp.simulate(3, 1, rules={"rounds": 1}) for _ in range(2))
    seqs = [event.seq for event in alone.events]
    expected = [alone.ledger.table_at(seq).to_state() for seq in seqs]

    def let_another_reader_overtake(table):
        monkeypatch.undo()
        shared.ledger.table_at(STRIDE)
        return table.to_state()

    monkeypatch.setattr(Table, "to_state", let_another_reader_overtake)
    shared.ledger.table_at(seqs[-2])
    assert Table.to_state is not let_another_reader_overtake
    assert [shared.ledger.table_at(seq).to_state() for seq in seqs] == expected
