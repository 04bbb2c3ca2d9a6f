"""How a fight is told."""

from tests.support.cli import battlefold


def test_a_fight_shows_pools_faces_net_symbols_and_purchases():
    told = battlefold("fight", "vehicles/dogfight").stdout
    assert all(
        words in told
        for words in ("rolls Gunnery for attack: ", "Faces: yellow [", "Net: ", " spends ")
    )
