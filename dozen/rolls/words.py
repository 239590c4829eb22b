"""What a header says about its column, in the languages that are known here."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    DERIVED = auto()  # worked out, not observed
    COUNT = auto()
    SUM = auto()
    DIE = auto()
    LABEL = auto()  # says who rolled, or when
    FACE = auto()
    RESULT = auto()
    ROLL = auto()  # the roll's number, or what it showed
    UNKNOWN = auto()


# Mostly English, Russian, German, French and Spanish.
# The first role that fits wins, and * stands for any ending.
_VOCABULARY = {
    Role.DERIVED: """expect* exp theor* predict* probab* percent* % relative proportion cumul*
        running mean average avg diff* deviation residual chi ожида* теор* вероятн* процент* доля
        относит* средн* разн* erwart* wahrschein* prozent* mittel* attendu* pourcent* moyenne
        esperad* teoric* porcent* promedio""",
    Role.COUNT: """count counts freq* tally observed obs times occurrences частот* количеств* кол
        раз наблюд* anzahl haufigkeit beobacht* effectif* observe* frecuencia observad* veces""",
    Role.SUM: """sum sums total totals сумм* итог* всего summe gesamt* insgesamt augensumme somme
        suma""",
    Role.DIE: "die dice кубик* кость кости wurfel des dado dados dadi dobbelsteen kostka",
    Role.LABEL: """table* group* team* pair player* student* name class game* turn round trial
        attempt id index time timestamp date day стол* групп* команд* пара игрок* ученик имя класс
        игра ход попытка опыт дата время tisch* gruppe* spiel* runde versuch datum equipe joueur*
        essai partie mesa grupo equipo jugador* intento fecha""",
    Role.FACE: "face faces side pips грань грани очки очков augen augenzahl cara",
    Role.RESULT: """result* outcome* value* score rolled результат* значение выпало ergebnis wert
        valeur valor""",
    Role.ROLL: "roll rolls throw throws toss бросок броска wurf lancer tirada lanzamiento",
}
# These name a die too, but not in "Red team" or "Group D".
_NICKNAMES_OF_DICE = """d red white blue green black yellow красн* белый синий rot weiss blau rouge
    blanc bleu rojo blanco azul"""


def _plain(text: str) -> str:
    """Lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile("|".join(_plain(words).replace("*", ".*").split()))


_PATTERNS = [(role, _pattern(words)) for role, words in _VOCABULARY.items()]
_PATTERNS.insert(list(_VOCABULARY).index(Role.LABEL) + 1, (Role.DIE, _pattern(_NICKNAMES_OF_DICE)))


@lru_cache(maxsize=1024)
def role_of(header: str) -> Role:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]).casefold()
    text = re.sub(r"\bdé(?![^\W\d])", "die", text)  # without its accent, "de" is another word
    text = re.sub(r"(number|no\.?) of (?=rolls|throws)", "count ", text)
    text = re.sub(r"(number|no\.?) of (dice|sides)", "index", text)
    words = re.findall(r"[^\W\d_]+|%", _plain(text))
    for role, pattern in _PATTERNS:
        if any(map(pattern.fullmatch, words)):
            return role
    return Role.UNKNOWN


def stem_of(header: str) -> str | None:
    """What "Noppa 1" and "Noppa B" have in common, in any language. None if unnumbered."""
    stem, marks = re.subn(r"\d+|(?<=[ _])[^\W\d]$", "", header.casefold())
    return stem.strip(" _.") if marks else None
