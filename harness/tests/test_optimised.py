"""`fuzz --optimised`."""


def test_node_agrees_in_code_that_is_shown_to_be_optimised(cli):
    result = cli(
        "fuzz", "--json", "--optimised", "--programs=10", "--nodes=30", "--jobs=1", "--seed=1"
    )
    report, sample = result.json, result.json["optimised"]
    assert (result.returncode, report["findings"], report["programs"]) == (0, [], 10)
    assert sample["optimised_programs"] > sample["programs"] / 2
    assert sample["lines"]["turbofan"] > 0
