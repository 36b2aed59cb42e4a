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
