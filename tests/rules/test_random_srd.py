"""Random SRD monsters use all that they have against heroes who cast random spells."""

from random import Random

import pytest

from app.language import words_for
from app.session import Done
from rules.views.stat_block import stat_lines
from saves.encounters.export import export_fight
from saves.journal import reading
from saves.library import srd, srd52
from tests.playing import Game
from tests.random_play import check_invariants, random_line

LENGTH = 120
PARTY = """
zones: [Hall, {name: Pit, dark: true}]
party:
  - {name: Ann, class: wizard, level: 17, ac: 14, hp: 150, spell_dc: 18, spell_attack: 9, type: humanoid}
  - {name: Bob, class: paladin, level: 9, ac: 16, hp: 150, spell_dc: 15, attacks: [Longsword, Longbow]}
"""


def next_line(session, random, book):
    fight = session.fight
    me, someone = fight.creatures.get(fight.turn), random.choice(list(fight.creatures))
    if me is None or random.random() < 0.5:
        return random_line(session, random)
    if me.sheet.attacks and random.random() < 0.4:
        return f'! attack {someone} "{random.choice(me.sheet.attacks).name}"'
    known = book.names("spell") if me.in_party else [spell.name for spell in me.sheet.spells]
    if not known or random.random() < 0.1:
        return f"amend {someone} {random.choice(['0', 'half'])}"
    return f'{random.choice(["!", ""])} cast "{random.choice(known)}" {random.choice([someone, someone, ""])}'


@pytest.mark.parametrize("book", [srd, srd52], ids=lambda book: book.TITLE)
def test_no_mix_of_monsters_and_spells_breaks_a_fight(book, scale, tmp_path):
    casts = 0
    for seed in range(scale(6, 400)):
        random = Random(seed)
        foes = ", ".join(f'{{name: Foe {n}, from: "{random.choice(book.names("creature"))}"}}' for n in range(4))
        game = Game(f"system: {book.SYSTEM}{PARTY}foes: [{foes}]", "start", seed=seed)
        session, russian = game.session, words_for("ru", game.session.system)
        for _ in range(LENGTH):
            line = next_line(session, random, book)
            outcome, where = session.run(line), f"seed {seed}: {line}"
            if isinstance(outcome, Done):
                casts += " cast " in line
                assert all(fact.phrase.id in russian.catalogue for fact in outcome.facts), where
                check_invariants(session.fight)
            else:
                assert outcome.reason.id != "bug", f"{where}: {outcome.reason.args}"
        assert game.players_see()
        for creature in session.fight.people:
            assert list(stat_lines(session.system, creature, russian, session.fight)) or not creature.entry
        assert export_fight(session.fight, session.library)[0]
        session.save_as(tmp_path / f"{seed}.fracas")
        session.close()
        assert reading.look(tmp_path / f"{seed}.fracas").journal.fight == session.fight, f"seed {seed}"
    assert casts > 30
