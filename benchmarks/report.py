"""Print figures beside their targets."""


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, text: str) -> None:
        print(f"\n## {text}\n", flush=True)

    def row(self, *cells: object) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    def figure(
        self,
        name: str,
        value: float,
        unit: str = "",
        *,
        least: float | None = None,
        most: float | None = None,
    ) -> None:
        missed = (least is not None and value < least) or (most is not None and value > most)
        bounds = [
            f"{word} {bound:g}"
            for word, bound in (("at least", least), ("at most", most))
            if bound is not None
        ]
        target = f" (target: {', '.join(bounds)}{'; MISSED' if missed else ''})" if bounds else ""
        print(f"- {name}: {value:.4g}{unit}{target}", flush=True)
        self.missed += [name] if missed else []

    def squares(self, name: str, found, targets=None, *, fires: bool = False) -> None:
        """`found` pairs each square with the response to it. `targets` are the least acted on
        rightly, the most wrongly, and the least acted on or offered."""
        least, most, offered = targets or (None, None, None)
        name = f"{name}, {len(found)} calls"

        def percent(is_so) -> float:
            return 100 * sum(is_so(square, response) for square, response in found) / len(found)

        right = percent(lambda square, r: set(r.squares) == {square} and r.shots >= fires)
        wrong = percent(lambda square, r: bool(set(r.squares) - {square}))
        named = percent(lambda square, r: square in r.squares + r.offered)
        self.figure(f"{name}: acts on the right square", right, "%", least=least)
        self.figure(f"{name}: acts on a wrong one", wrong, "%", most=most)
        self.figure(f"{name}: right square acted on or offered", named, "%", least=offered)
