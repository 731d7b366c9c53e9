import re

import pytest

import tickfold
from tests.support import ROOT, TERRITORY

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="needs the pettingzoo extra")

from tickfold.zoo import TerritoryEnv  # noqa: E402


def test_pettingzoos_own_tests():
    pettingzoo_test.parallel_api_test(TerritoryEnv(humans=6), num_cycles=310)
    pettingzoo_test.parallel_seed_test(TerritoryEnv, num_cycles=50)


@pytest.mark.filterwarnings("ignore:No agents present but not all possible_agents")
def test_the_api_with_the_official_numbers_of_humans():
    pettingzoo_test.parallel_api_test(TerritoryEnv(), num_cycles=310)


def test_an_episode_of_unmasked_actions_is_a_legal_game_whose_rewards_add_up(tmp_path):
    env = TerritoryEnv()
    observations, infos = env.reset(seed=1)
    total, waits = infos["human_1"]["score"], 0
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(number)
    while env.agents:
        assert all(env.observation_space(a).contains(seen) for a, seen in observations.items())
        actions = {agent: env.action_space(agent).sample() for agent in env.agents}
        masked = [a for a in actions if not observations[a]["action_mask"][actions[a]]]
        observations, rewards, _, _, infos = env.step(actions)
        assert all(infos[agent]["played"] == "." for agent in masked)
        total, waits = total + sum(rewards.values()), waits + len(masked)
    env.save_log(tmp_path / "episode.jsonl")
    log = tickfold.read_log(tmp_path / "episode.jsonl")
    *_, last = tickfold.verified(log)
    assert (log.start, last.world.time) == (TERRITORY.generate(1), 300)
    assert waits > 0 and total == int(TERRITORY.result(last.world))


def test_the_planes_show_the_board():
    planes = TerritoryEnv().reset(seed=0)[0]["human_5"]["observation"]
    assert planes.sum(axis=(0, 1))[:3].tolist() == [0, 1, 5] and planes[..., 3:].sum() == 10
    assert planes[11, 2, 1] == 1 and planes[12, 26, 3] == 1  # Human 5, and pet 1, a cow.


def test_the_example_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert names["picture"].shape[2] == 3 and names["picture"].std() > 0
    assert len(list(tickfold.read_log("episode.jsonl.gz"))) == 300
