"""Times vectorbt on columns of float64 read from standard input; prints CPU times as JSON."""

import json
import sys
import time

import numpy
import pandas
import vectorbt

times, opens, closes = numpy.frombuffer(sys.stdin.buffer.read()).reshape(3, -1).copy()
index = pandas.to_datetime(times, unit="ms")
open_price, close = pandas.Series(opens, index), pandas.Series(closes, index)


def trade() -> vectorbt.Portfolio:
    fast, slow = vectorbt.MA.run(close, 20), vectorbt.MA.run(close, 50)
    return vectorbt.Portfolio.from_signals(
        close,
        fast.ma_crossed_above(slow).vbt.signals.fshift(1),
        fast.ma_crossed_below(slow).vbt.signals.fshift(1),
        price=open_price,
        init_cash=10_000,
        fees=0.001,
        slippage=0.0005,
        freq="1h",
    )


def timed_run() -> dict[str, float]:
    start = time.process_time()
    portfolio = trade()
    traded = time.process_time()
    stats = portfolio.stats()
    return {
        "tradingMs": (traded - start) * 1000,
        "totalMs": (time.process_time() - start) * 1000,
        "finalEquity": float(stats["End Value"]),
        "closedTrades": int(stats["Total Closed Trades"]),
    }


# The first runs compile with Numba.
for _ in range(3):
    timed_run()
print(json.dumps([timed_run() for _ in range(int(sys.argv[1]))]))
