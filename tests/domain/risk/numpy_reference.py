"""Prints the figures that reference.test.ts expects: python numpy_reference.py <candle folder>"""

import json
import sys

import numpy as np

VALUES = {"BTC": 5000, "ETH": 2500, "SOL": 1000, "DOGE": 500}
CASH = 1000


def closes(asset, first, last):
    rows = np.loadtxt(f"{sys.argv[1]}/{asset}-USDT_1d.csv", str, delimiter=",", skiprows=1)
    return np.array([float(row[4]) for row in rows if first <= row[0][:10] <= last])


def crash(first, last):
    held = {asset: closes(asset, first, last) for asset in VALUES}
    paths = [VALUES[asset] * path / path[0] for asset, path in held.items() if len(path)]
    worth = np.sum(paths, axis=0) + CASH
    changes = worth[1:] / worth[0] - 1
    return [worth[0] / total, changes.min(), changes[-1]]


values = np.array(list(VALUES.values()))
total = values.sum() + CASH
prices = np.array([closes(asset, "2024-12-31", "2025-12-31") for asset in VALUES])
returns = prices[:, 1:] / prices[:, :-1] - 1
daily = values / total @ returns
worth = values @ (prices / prices[:, -1:]) + CASH
falls = 1 - worth / np.maximum.accumulate(worth)
cuts = np.quantile(daily, [0.05, 0.01])

figures = {
    "volatility": [daily.std(ddof=1) * np.sqrt(365)],
    "drawdown": [falls.max(), falls[-1]],
    "valueAtRisk": list(-cuts),
    "expectedShortfall": [-daily[daily <= cut].mean() for cut in cuts],
    "correlations": list(np.corrcoef(returns)[np.triu_indices(len(VALUES), 1)]),
    "2020-03": crash("2020-02-29", "2020-03-31"),
    "2021-05": crash("2021-04-30", "2021-05-31"),
    "2022-11": crash("2022-10-31", "2022-11-30"),
}
print(json.dumps(figures))
