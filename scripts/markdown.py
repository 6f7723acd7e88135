"""Tables for the docs."""


def table(*rows: tuple[object, ...]) -> str:
    heading, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    return "\n".join([heading, "|---" * len(rows[0]) + "|", *body])
