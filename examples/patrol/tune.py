"""Lets Optuna choose HEAT for solve.py: tune.py TRIALS. Each trial is a run under runs/."""

import json
import math
import subprocess
import sys

import optuna

BENCH = [sys.executable, "-m", "tickfold", "bench", "custom", "--inputs", "in", "--minimize"]
BENCH += ["-c", "solve.py", "--scorer", "score.py {in} {out}", "--json"]


def mean_length(trial: optuna.Trial) -> float:
    heat = trial.suggest_int("HEAT", 1, 1000, log=True)
    command = [*BENCH, "--env", f"HEAT={heat}", "--out", f"runs/heat-{heat}"]
    ran = subprocess.run(command, stdout=subprocess.PIPE)
    if ran.returncode not in (0, 1):  # Bad usage, or Ctrl-C; 1 is a failed game.
        sys.exit(ran.returncode)
    mean = json.loads(ran.stdout)["mean"]
    return math.inf if mean is None else float(mean)


study = optuna.create_study(direction="minimize", sampler=optuna.samplers.TPESampler(seed=0))
study.optimize(mean_length, n_trials=int(sys.argv[1]))
print(f"Best: --env HEAT={study.best_params['HEAT']}, with a mean of {study.best_value:,.0f}")
