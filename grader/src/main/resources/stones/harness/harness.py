"""Calls a user's function, in a process of its own or in the browser. Harness.java describes the messages."""
import __future__
import ast
import io
import json
import linecache
import os
import sys
import traceback

# What the original problem's site imports unasked. A later module's names win, so pow and open stay the built-in ones.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics itertools functools operator
    io sys json builtins""".split()
NAMES = ("minimumMoves", "minimum_moves")


def load(source, name, mention=print):
    """Returns a function from a grid to its answer, both as JSON, or None if the source has no such function.

    A statement that fails below the function is skipped, and the first such is mentioned.
    """
    module = type(sys)("your_function")
    sys.modules[module.__name__] = module
    scope = module.__dict__
    # The site also takes Python 2, whose solutions mostly differ only in this name.
    scope["xrange"] = range
    exec("".join(f"from {each} import *\n" for each in MODULES) + "import " + ", ".join(MODULES), scope)
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    tree = ast.parse(source, name)
    flags = compile(tree, name, "exec", dont_inherit=True).co_flags & __future__.annotations.compiler_flag
    skipped = []
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), name, "exec", flags, dont_inherit=True), scope)
        except (Exception, SystemExit) as error:
            if not find(scope):
                raise
            skipped.append(f"Line {statement.lineno}, below the function, failed with {type(error).__name__}.")
    if skipped:
        mention(skipped[0] + " The function is tested without it.")
    return find(scope)


def find(scope):
    for each in NAMES:
        if hasattr(scope.get("Solution"), each):
            return lambda grid: as_text(getattr(scope["Solution"](), each)(json.loads(grid)))
        if callable(scope.get(each)):
            return lambda grid: as_text(scope[each](json.loads(grid)))
    return None


def as_text(value):
    if value is None:
        return "None"
    return json.dumps(value, default=as_plain_value)


def as_plain_value(value):
    """NumPy's values have tolist, and a deque or a generator can be listed."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def describe(error):
    """Returns the traceback, without the frames of this file."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, limit=-5000))


def main(source_file, name, depth=5000):
    grids, out = sys.stdin, sys.stdout
    sys.stdin, sys.stderr = io.StringIO(), out
    sys.argv = [name]
    sys.path[0] = os.path.dirname(os.path.abspath(name))
    sys.setrecursionlimit(int(depth))
    out.reconfigure(line_buffering=True)

    def say(message):
        out.write(f"\n\x1estones {message}\n")

    try:
        with open(source_file, encoding="utf-8") as source:
            call = load(source.read(), name, lambda text: say("note " + text))
        say("ready" if call else "missing")
        for grid in grids:
            say("returned " + call(grid))
    except (Exception, SystemExit) as error:
        say("crashed")
        out.write(describe(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
