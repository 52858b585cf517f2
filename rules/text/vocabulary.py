"""The words that every system shares, and their Russian forms. The first form is shown; all are understood."""


def vocabulary(table: str) -> dict[str, str]:
    """Read `english = русский|другая форма` entries that are parted by semicolons or lines."""
    entries = (entry.partition("=") for line in table.splitlines() for entry in line.split(";") if entry.strip())
    return {english.strip(): russian.strip() for english, _, russian in entries}


VOCABULARY = vocabulary("""
name = имя|название; count = количество|число; from = из|основа; side = сторона; system = система
party = отряд|герои|партия|группа героев; foes = враги|противники|враг
hp = хиты|пз|ез; max_hp = максимум хитов|макс хиты; temp_hp = временные хиты; ac = КД|КБ|класс доспеха|класс брони
initiative = инициатива; initiative_bonus = бонус инициативы; conditions = состояния; hidden = скрыт|скрытый
size = размер; notes = заметки; traits = черты|особенности; group = группа; type = тип; cr = опасность|по; xp = опыт
hit_dice = кости хитов; text = текст; level = уровень; abilities = характеристики; skills = навыки|умения
saves = спасброски|испытания; save = спасбросок|испытание; attacks = атаки; attack = атака|атаковать
bonus = бонусное|бонус
damage = урон; range = дистанция|дальность; spells = заклинания; speed = скорость; resist = сопротивление
immune = иммунитет; vulnerable = уязвимость; thrown = метательное; reach = досягаемость; two_handed = двуручное
natural = природное; heal = лечение|лечить; half = половина|половинное; area = область; time = время; dc = сл
condition = состояние; rounds = раунды|раундов; minutes = минуты|минут; until = до; by = от; start = начало|старт
end = конец; before = перед; after = после; magic = магия|магический; secret = тайно; options = опции
mod = мод; extra = доп; hit = попал|попадание; crit = крит; dealt = нанесено; opportunity = возможность
intercept = перехват; next = дальше|далее; undo = отмена; redo = вернуть; cast = заклинание|сотворить
melee = рукопашная
ranged = дальнобойная; touch = касание; self = на себя; move = движение; free = свободное; action = действие
zones = зоны; zone = зона; engaged = вовлечён|вовлечение; features = объекты; cover = укрытие
difficult = трудная местность
dark = темнота; very_far = очень далеко; three-quarters = три четверти; total = полное; here = Боевая зона
fine = мельчайший; diminutive = миниатюрный; tiny = крошечный; small = маленький; medium = средний; large = большой
huge = огромный; gargantuan = громадный; colossal = исполинский; hurt = ранение; bloodied = тяжёлое ранение
dead = мёртв|мертвый|смерть; fled = бегство|сбежал; surrendered = в плену|сдался; dying = при смерти|умирает
stable = стабилизирован|стабилен; unconscious = без сознания|бессознательный; surprised = врасплох|застигнут врасплох
prone = сбит с ног|ничком|лежит; stunned = ошеломлён|ошеломленный|оглушён; blinded = ослеплён|ослепленный
deafened = оглохший; frightened = испуган|испуганный|напуган; grappled = схвачен|схваченный
invisible = невидим|невидимый
paralyzed = парализован|парализованный; poisoned = отравлен|отравленный|отравление; flanking = фланкирование
str = СИЛ|сила|strength; dex = ЛОВ|ловкость|dexterity; con = ТЕЛ|телосложение|вын|constitution
int = ИНТ|интеллект|intelligence; wis = МДР|мудрость|муд|wisdom; cha = ХАР|харизма|charisma
acid = кислота; bludgeoning = дробящий; cold = холод; fire = огонь|огнём|огня; force = силовое поле|силовой
lightning = электричество|молния; necrotic = некротический; piercing = колющий; poison = яд|ядом; psychic = психический
radiant = излучение; slashing = рубящий; thunder = звук; stealth = Скрытность; perception = Внимательность|внимание
line = линия; cone = конус; cube = куб; square = квадрат; sphere = сфера; circle = круг; cylinder = цилиндр
places = места|расстановка; slots_used = потрачено ячеек; gm = мастер|ведущий
burst = взрыв; held = в руках; slots = ячейки; spell_dc = сл заклинаний; multiattack = мультиатака
alias = псевдоним
auto = авто|автоход; tactics = тактика; mindless = бездумная|бездумный|безмозглый; beast = зверь|звериная
cunning = хитрая|хитрый; cautious = осторожная|осторожный
weapon = оружие; own weapon = своё оружие; unarmed strike = безоружный удар; combat reflexes = боевые рефлексы
""")
