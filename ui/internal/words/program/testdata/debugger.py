"""Run a program as a debugger would, and print what it does as JSON lines.

Usage: debugger.py PROGRAM N

A line is reported before it runs and again afterwards, each time with the
whole numbers among its variables, and with the depth of the searching calls.
"""
import json
import sys

SEARCHING = ("place", "fill", "advance", "backtrack")
path = sys.argv.pop(1)


def tell(frame, line):
    depth, caller = 0, frame
    while caller:
        depth += caller.f_code.co_name in SEARCHING
        caller = caller.f_back
    numbers = {k: v for k, v in frame.f_locals.items() if type(v) is int}
    print(json.dumps({"Line": line, "Depth": depth, "Variables": numbers}))


def enter(frame, event, value):
    if frame.f_code.co_filename != path:
        return None
    running = None

    def step(frame, event, value):
        nonlocal running
        if running:
            tell(frame, running)
        running = frame.f_lineno
        tell(frame, running)
        return step

    return step


code = compile(open(path).read(), path, "exec")
sys.settrace(enter)
exec(code, {"print": lambda *values: None})
