"""`score`, `simulate` and `replay`, run as a user runs them."""

import json
from pathlib import Path

import pytest

from tests.hosting import facilitator

BALLS = Path(__file__).parent / "examples" / "ball"

RECORD = {
    "format": 1,
    "game": "ladies",
    "settings": {"seats": 4},
    "commands": [
        {"seat": "red-lady", "command": {"type": "visit", "boutique": "blue"}},
        {"seat": "red-gentleman", "command": {"type": "haul", "order": 1, "goods": ["tea"]}},
    ],
}


def saved(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "舞會.json"
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding=encoding)
    return path


def assert_one_line(run, cause):
    assert run.returncode != 0
    assert len(run.stderr.splitlines()) == 1, run.stderr
    assert cause in run.stderr


def test_score_gives_the_right_result_of_every_example():
    lines = (BALLS / "results.txt").read_text(encoding="utf-8").splitlines()
    expected = dict(line.split(" ", 1) for line in lines)
    printed = facilitator("score", "--json", *(BALLS / name for name in expected)).stdout
    assert [*map(json.loads, printed.splitlines())] == [*map(json.loads, expected.values())]


def test_score_explains_each_card_and_who_won():
    text = facilitator(
        "score", BALLS / "three-designers.json", BALLS / "courtesan-first.json"
    ).stdout
    assert "0  Dress 2 Garon  Dropped with Garon (L23)" in text
    assert "0  Hat 2  Only one of each item (L22)" in text
    assert "Winners: Courtesan, Blue gentleman" in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_ball_saved_by_notepad_reads_like_a_clean_one(tmp_path, encoding):
    text = (BALLS / "no-dress.json").read_text(encoding="utf-8")
    run = facilitator("score", "--json", saved(tmp_path, text, encoding))
    assert json.loads(run.stdout)["totals"] == {"red": 8, "blue": 9}


def two_teams(**red):
    teams = [{"colour": colour, "cash": 0, "cards": []} for colour in ("red", "blue")]
    return {"teams": [teams[0] | red, teams[1]]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "truncated"),
        (two_teams(cash="lots"), "teams[0].cash"),
        (two_teams(gosip=1), "gosip"),
        (two_teams(colour="blue"), "different one of these colours"),
        (two_teams(servants=[{}]), "either points"),
        (two_teams(gossip=-1), "negative"),
    ],
)
def test_a_bad_ball_gets_one_line_with_the_file_and_the_cause(tmp_path, content, cause):
    run = facilitator("score", saved(tmp_path, content))
    assert_one_line(run, cause)
    assert "舞會.json" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "nowhere.json"], "nowhere.json"),
        (["simulate", "chess"], "chess"),
        (["simulate"], "GAME"),
        (["simulate", "ladies", "--seats", "3"], "4 to 10 seats"),
        (["simulate", "ladies", "--set", "colour=red"], "colour"),
        (["--port", "many"], "many"),
        (["serve", "--address", "ftp://x"], "--address"),
        (["dance"], "dance"),
    ],
)
def test_a_bad_option_gets_one_line(arguments, cause):
    assert_one_line(facilitator(*arguments), cause)


def test_a_console_that_lacks_a_character_does_not_crash(tmp_path):
    path = saved(tmp_path, two_teams(cards=[{"item": "👒", "elegance": 1}]))
    run = facilitator("score", path, PYTHONIOENCODING="cp950", LC_ALL="zh_TW.Big5")
    assert (run.returncode, run.stderr) == (0, "")


def test_simulate_finishes_its_games_and_repeats_for_a_seed():
    runs = [facilitator("simulate", "ladies", "--games", 3, "--json").stdout for _ in range(2)]
    assert runs[0] == runs[1]
    assert json.loads(runs[0]).items() >= {"games": 3, "finished": 3}.items()


def test_replay_prints_the_standing(tmp_path):
    assert "Round 1 · Morning" in facilitator("replay", saved(tmp_path, RECORD)).stdout


def test_replay_names_the_first_refusal(tmp_path):
    too_many = {"type": "haul", "order": 2, "goods": ["tea"] * 4}
    commands = [*RECORD["commands"], {"seat": "blue-gentleman", "command": too_many}]
    run = facilitator("replay", "--json", saved(tmp_path, RECORD | {"commands": commands}))
    assert_one_line(run, "Command 3 was refused: Keep at most 3 goods")
    assert json.loads(run.stdout)["refusal"] == {
        "command": 3,
        "rule": "L9",
        "code": "too_many_goods",
    }


def test_replay_refuses_a_record_from_a_later_version(tmp_path):
    assert_one_line(facilitator("replay", saved(tmp_path, {"format": 2})), "format 2")
