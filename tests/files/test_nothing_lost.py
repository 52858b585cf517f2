"""Over generated stat blocks: every number is read as meant, and whatever is not used is kept or reported."""

import json
from random import Random
from xml.sax.saxutils import escape

import pytest

from saves.opening import read_any

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


class Block:
    """Each nonsense word stands for something that no reader can know."""

    def __init__(self, seed):
        self.random, self.words = Random(seed), []
        pick = self.random.randint
        self.ac, self.hp, self.bonus, self.plus = pick(5, 25), pick(1, 3000), pick(1, 15), pick(1, 9)
        self.scores = [pick(1, 30) for _ in SCORES]
        self.written_hp = f"{self.hp:,}".replace(",", self.random.choice([",", " ", ""])) + self.maybe(" or {}")
        self.written_ac = f"{self.ac}{self.maybe(', or 30 while {}')}"
        self.cr = self.random.choice(["½", "0.5", "0,5", "1/2"])
        self.resist = f"fire{self.maybe(', {}')}"
        self.saves = f"Con + 4{self.maybe(', {} +2')}"
        self.languages, self.extra = self.word(), self.word()
        self.trait = f"Odd {self.word().title()}", f"It is {self.word()}."
        self.bite = (
            f"Melee Weapon Attack: +{self.bonus} to hit, reach 5 ft., one target. Hit: {7 + self.plus} "
            f"(2d6 + {self.plus}) piercing damage.{self.maybe(' The target is {}.')}"
        )

    def word(self):
        self.words.append("zq" + "".join(self.random.choices("bcfgjklmnpv", k=6)))
        return self.words[-1]

    def maybe(self, template):
        return template.format(self.word()) if self.random.random() < 0.5 else ""

    def text(self):
        bite = self.bite.replace("2d6 + ", self.random.choice(["2d6 + ", "2d6\n+ ", "2d6 +\n"]))
        lines = [
            "Lurker", "Large beast, unaligned", f"Armor Class {self.written_ac}", f"Hit Points {self.written_hp}",
            f"Mood: {self.extra}", "STR DEX CON INT WIS CHA", " ".join(map(str, self.scores)),
            f"Saving Throws {self.saves}", f"Damage Resistances {self.resist}", f"Languages {self.languages}",
            f"Challenge {self.cr}", ". ".join(self.trait), "Actions", f"Bite. {bite}",
        ]  # fmt: skip
        return "\n".join(lines)

    def fight_club(self):
        fields = {
            "name": "Lurker", "ac": self.written_ac, "hp": self.written_hp, "save": self.saves, "cr": self.cr,
            "resist": self.resist, "languages": self.languages, "mood": self.extra,
            **{name[:3]: score for name, score in zip(SCORES, self.scores, strict=True)},
        }  # fmt: skip
        tags = "".join(f"<{tag}>{escape(str(value))}</{tag}>" for tag, value in fields.items())
        for tag, (name, text) in (("trait", self.trait), ("action", ("Bite", self.bite))):
            tags += f"<{tag}><name>{name}</name><text>{text}</text></{tag}>"
        return f"<compendium><monster>{tags}</monster></compendium>"

    def open5e(self):
        return json.dumps({
            "name": "Lurker", "armor_class": self.written_ac, "hit_points": self.written_hp, "mood": self.extra,
            "challenge_rating": self.cr, "damage_resistances": self.resist, "languages": self.languages,
            "saving_throws": self.saves, **dict(zip(SCORES, self.scores, strict=True)),
            "special_abilities": [dict(zip(("name", "desc"), self.trait, strict=True))],
            "actions": [{"name": "Bite", "desc": self.bite}],
        })  # fmt: skip

    def fivetools(self):
        return json.dumps({"monster": [{
            "name": "Lurker", "source": "Own", "ac": [{"special": self.written_ac}], "hp": {"special": self.written_hp},
            "cr": self.cr, "resist": self.resist.split(", "), "languages": [self.languages], "mood": self.extra,
            "save": self.saves, **{name[:3]: score for name, score in zip(SCORES, self.scores, strict=True)},
            "trait": [{"name": self.trait[0], "entries": [self.trait[1]]}],
            "action": [{"name": "Bite", "entries": [self.bite]}],
        }]})  # fmt: skip

    def obsidian(self):
        fields = {
            "name": "Lurker", "ac": self.written_ac, "hp": self.written_hp, "stats": self.scores, "cr": self.cr,
            "saves": self.saves, "damage_resistances": self.resist, "languages": self.languages, "mood": self.extra,
            "traits": [self.trait], "actions": [("Bite", self.bite)],
        }  # fmt: skip
        return "```statblock\n" + "".join(f"{key}: {json.dumps(value)}\n" for key, value in fields.items()) + "```"


@pytest.mark.parametrize("layout", ["text", "fight_club", "open5e", "fivetools", "obsidian"])
def test_numbers_are_read_and_the_rest_is_kept(layout):
    for seed in range(30):
        block = Block(seed)
        (draft,) = read_any(getattr(block, layout)())
        (entry,) = draft.keys["foes"]
        (bite,) = entry["attacks"]
        assert (entry["ac"], entry["hp"], entry["cr"], entry["saves"]) == (block.ac, block.hp, "1/2", {"con": 4})
        assert (list(entry["abilities"].values()), entry["resist"]) == (block.scores, ["fire"])
        assert (bite["bonus"], bite["damage"]) == (block.bonus, f"2d6+{block.plus} piercing")
        assert [word for word in block.words if word not in json.dumps(entry).lower()] == [], seed
        assert block.extra in entry["notes"] and "kept-in-notes" in [remark.id for remark in draft.remarks]
