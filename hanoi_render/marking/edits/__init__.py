"""The small edits that may mend a program, the likeliest first, and what to say about each."""

from collections.abc import Iterator

from hanoi_render.marking.edits import expressions, statements
from hanoi_render.marking.edits.scope import Repair, Scope
from hanoi_render.sources.programs.outline import Outline

__all__ = ["Repair", "repairs"]

_KINDS = (
    expressions.missing_arguments,
    expressions.swaps,
    statements.base_cases,
    statements.lost_globals,
    expressions.sizes,
    expressions.swapped_names,
    expressions.other_names,
    expressions.results,
    statements.order,
    statements.indentation,
    statements.added_steps,
    expressions.numbers,
    statements.counters,
)


def repairs(outline: Outline, lines: set[int]) -> Iterator[tuple[Scope, Repair]]:
    """Edits of the recursive functions, then of what they call, then of the rest of what was run."""
    scopes = [Scope(outline, function) for function in (*outline.functions, None)]
    scopes = [scope for scope in scopes if scope.lines & lines]
    helpers = outline.reached(outline.sizes)
    scopes.sort(key=lambda scope: (not scope.size, not (scope.function and scope.function.name in helpers)))
    yield from ((scope, repair) for scope in scopes for repair in expressions.misspellings(scope))
    for group in ([each for each in scopes if each.size], [each for each in scopes if not each.size]):
        for kind in _KINDS:
            for scope in group:
                yield from ((scope, repair) for repair in kind(scope))
