"""Playing `auto` in a small fight, and reading what it did."""

from app.session import Done
from rules.tactics.suggesting import suggestion
from tests.playing import Game


class Skirmish(Game):
    def auto(self, line="auto"):
        """The ids of the facts that it told."""
        outcome = self.session.run(line)
        assert isinstance(outcome, Done), self.words(outcome.reason)
        self.facts = [fact.phrase for fact in outcome.facts]
        self.log = "\n".join(map(self.words, self.facts))
        return [fact.id for fact in self.facts]

    def targets(self):
        """Whom the last `auto` attacked."""
        return [fact.args["target"]["name"] for fact in self.facts if fact.id == "attacks"]

    def suggested(self):
        session = self.session
        return suggestion(session.fight, session.system, session.library, session.fight.turn)
