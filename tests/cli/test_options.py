from sim.cli.options import complete_scenario


def test_a_scenario_completes_to_bundled_names_files_and_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fate night").mkdir()
    (tmp_path / "fateful [1].toml").touch()
    assert {"fate/duel", "fate night/", "fateful [1].toml"} <= set(complete_scenario("fate"))
    assert complete_scenario("fateful [") == ["fateful [1].toml"]
    assert complete_scenario("fate/d") == ["fate/duel"]
