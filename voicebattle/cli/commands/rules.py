"""`voicebattle rules`: list the named versions, or explain one."""

from argparse import Namespace

from voicebattle.cli.options import warn
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.replies.answers import rules_explained
from voicebattle.replies.style import Style
from voicebattle.storage.player_files.house_rules import find_rules


def run(args: Namespace) -> int:
    def explained(rules: Rules) -> list[str]:
        return rules_explained.explanation(rules, Style(Prompt(Phase.PLAYERS, rules)))

    if args.name is not None:
        rules = find_rules(args.name, warn)
        print(rules_explained.title(rules), *explained(rules), sep="\n")
        return 0
    for name in VERSIONS:
        print(f"{name}: {rules_explained.summary(name)}")
    return 0
