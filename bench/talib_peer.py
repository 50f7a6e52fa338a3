"""Times TA-Lib on columns of float64 read from standard input; prints milliseconds as JSON."""

import json
import sys
import time

import numpy
import talib

high, low, close, volume = numpy.frombuffer(sys.stdin.buffer.read()).reshape(4, -1).copy()


def run_once() -> float:
    start = time.perf_counter()
    talib.SMA(close, 20)
    talib.EMA(close, 20)
    talib.RSI(close, 14)
    talib.MACD(close, 12, 26, 9)
    talib.BBANDS(close, 20, 2, 2)
    talib.ATR(high, low, close, 14)
    talib.ADX(high, low, close, 14)
    talib.OBV(close, volume)
    return (time.perf_counter() - start) * 1000


print(json.dumps([run_once() for _ in range(int(sys.argv[1]))]))
