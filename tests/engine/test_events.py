import msgspec

from engine.events import PieceChanged


def test_a_change_of_piece_is_the_same_once_it_has_been_stored():
    event = PieceChanged("rubble", {"kind": "rubble", "at": (29.25, 12.75, 0.2)})
    assert msgspec.json.decode(msgspec.json.encode(event), type=PieceChanged) == event
