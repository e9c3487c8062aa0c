"""A scenario: the table, the sides and the mission, as a person writes them."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from engine.mission.terms import Budget, NamedZone, Reserve, Sequel, Trigger, Victory
from engine.mission.terms import Objective as Objective
from engine.mission.terms import Zone as Zone
from engine.problems import Where
from engine.rules import RULE_SETS, rule_set
from models.ground import Tabletop
from models.hulk.plan import MOST_DECKS, Deck, Layout, check_shafts
from models.hulk.plating import pieces_of
from models.imported.sculpture import Figurine, spread
from models.miniatures import SCHEMES, Scheme
from models.spec import Degrees, FieldError, Name, Place, Spec, one_of, unknown
from models.terrain import AnyPiece
from models.terrain.imported import check_load
from models.terrain.piece import Piece

if TYPE_CHECKING:
    from engine.table.table import Table

FORMAT = 1
MAX_MODELS = 2000
MAX_PIECES = 5000
MAX_SIDES = 8
MAX_UNIT_SIZE = 100

Kit = Annotated[tuple[Name, ...], Field(max_length=12)]
Count = Annotated[int, Field(ge=1, le=MAX_UNIT_SIZE)]


class ModelSetup(Spec):
    """Whatever is left out comes from the unit, and then from the profile."""

    profile: Name | None = None
    weapons: Kit | None = None
    count: Count = 1
    at: Place | None = None
    facing: Degrees | None = None
    leader: bool | None = None

    @model_validator(mode="after")
    def _one_to_a_place(self) -> Self:
        if self.at and self.count > 1:
            raise FieldError("several models cannot share one 'at'; give it to the unit", "at")
        return self


class UnitSetup(Spec):
    """Models without a place are laid out round the unit's, or deployed at the start of play."""

    id: Name
    name: Name | None = None
    profile: Name | None = None
    weapons: Kit | None = None
    count: Count | None = None
    models: Annotated[tuple[ModelSetup, ...], Field(max_length=MAX_UNIT_SIZE)] = ()
    at: Place | None = None
    facing: Degrees = 0
    reserve: Reserve | None = None
    aboard: Name | None = Field(None, description="The id of the transport that it starts in.")
    group: Name | None = Field(None, description="Things of one group are selected together.")
    locked: bool = Field(False, description="Keeps it from being moved in the editor.")
    hidden: bool = Field(False, description="Hides it in the editor only.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.models and self.count:
            raise FieldError("a unit takes 'count' or 'models', not both", "count")
        for where, model in self.roster():
            if not model.profile:
                raise FieldError("'profile' is missing", *where)
            if not model.at and not self.at and any(other.at for other in self.models):
                raise FieldError("'at' is missing, though others in the unit have one", *where)
        if self.reserve and (self.at or any(model.at for model in self.models)):
            raise FieldError("a unit in reserve is not on the table, so it has no 'at'", "reserve")
        if self.size > MAX_UNIT_SIZE:
            raise FieldError(f"a unit has at most {MAX_UNIT_SIZE} models, not {self.size}")
        return self

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models) or self.count or 1

    @property
    def title(self) -> str:
        return self.name or self.id.replace("-", " ").capitalize()

    def roster(self) -> Iterator[tuple[Where, ModelSetup]]:
        """Each single model with what it takes from the unit filled in, and where it is written."""
        shared = {"profile": self.profile, "weapons": self.weapons, "facing": self.facing}
        for index, entry in enumerate(self.models or [ModelSetup(count=self.size)]):
            taken = {key: value for key, value in shared.items() if getattr(entry, key) is None}
            single = entry.model_copy(update=taken | {"count": 1})
            yield from [(("models", index) if self.models else (), single)] * entry.count


class Side(Spec):
    name: Name
    scheme: Annotated[str, one_of("scheme", SCHEMES)] | Scheme | None = None
    zone: Zone | None = None
    strategy: Annotated[int, Field(ge=0, le=10)] | None = None  # the commander's rating
    mission: Name | None = None  # one of the rule set's, or 'random'
    budget: Budget | None = None
    options: dict[str, Any] = Field(default_factory=dict)  # the rule set gives their schema
    units: Annotated[tuple[UnitSetup, ...], Field(max_length=MAX_MODELS)] = ()

    @property
    def must_buy(self) -> bool:
        return bool(self.budget and not (self.budget.ready_made and self.units))


class Scenario(Spec):
    format: int = FORMAT
    name: Name = "Untitled"
    briefing: Annotated[str, Field(max_length=20_000)] = ""
    rules: Annotated[str, one_of("rule set", RULE_SETS)] = "second-edition"
    options: dict[str, Any] = Field(default_factory=dict)  # the rule set gives their schema
    turns: Annotated[int, Field(ge=1, le=100)] = 4
    first: Name | None = None  # the side that starts, where it is not rolled for
    table: Tabletop = Tabletop()
    terrain: Annotated[tuple[AnyPiece, ...], Field(max_length=MAX_PIECES)] = ()
    decks: Annotated[tuple[Deck, ...], Field(max_length=MOST_DECKS)] = ()  # in place of those two
    zones: Annotated[tuple[NamedZone, ...], Field(max_length=100)] = ()
    objectives: Annotated[tuple[Objective, ...], Field(max_length=100)] = ()
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=200)] = ()
    victory: Victory = Victory()
    sequels: Annotated[tuple[Sequel, ...], Field(max_length=MAX_SIDES + 1)] = ()
    sides: Annotated[tuple[Side, ...], Field(max_length=MAX_SIDES)] = ()
    house_rules_name: Name | None = None
    house_rules: dict[str, Any] = Field(default_factory=dict)  # merged over the catalogue
    miniatures: Annotated[dict[Name, Figurine], Field(max_length=200)] = Field(
        default_factory=dict
    )  # imported looks, by profile
    meshes: dict[Name, dict[str, Any]] = Field(default_factory=dict)  # in files only: see `spread`

    @model_validator(mode="before")
    @classmethod
    def _meshes_are_spread(cls, data: Any) -> Any:
        return spread(data)

    @field_validator("format")
    @classmethod
    def _format_is_known(cls, format: int) -> int:
        if format != FORMAT:
            raise ValueError(f"this file is format {format}; this Highground reads format {FORMAT}")
        return format

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        _refuse_repeats("side", "name", ((("sides", i), s) for i, s in enumerate(self.sides)))
        _refuse_repeats("unit", "id", self.units())
        for key, what in (("terrain", "piece"), ("zones", "zone"), ("objectives", "objective")):
            _refuse_repeats(what, "id", (((key, i), x) for i, x in enumerate(getattr(self, key))))
        if self.decks and self.terrain:
            raise FieldError("a scenario has 'decks' or 'terrain', not both", "terrain")
        if self.decks and self.table != Tabletop(light=self.table.light):
            raise FieldError("'decks' make their own table, so only its 'light' is set", "table")
        check_shafts(self.decks)
        check_load(self.terrain)
        names = [side.name for side in self.sides]
        if self.first and self.first not in names:
            raise FieldError(unknown("side", self.first, names), "first")
        if (models := sum(unit.size for _, unit in self.units())) > MAX_MODELS:
            raise FieldError(f"a scenario has at most {MAX_MODELS} models, not {models}", "sides")
        return self

    def units(self) -> Iterator[tuple[Where, UnitSetup]]:
        for number, side in enumerate(self.sides):
            for index, unit in enumerate(side.units):
                yield ("sides", number, "units", index), unit

    def pieces(self) -> dict[str, Piece]:
        """By id. A piece without one is numbered among its kind: wall-1, wall-2."""
        taken, numbers = {piece.id for piece in self.terrain}, dict[str, int]()

        def next_id(kind: str) -> str:
            while True:
                numbers[kind] = number = numbers.get(kind, 0) + 1
                if (id := f"{kind}-{number}") not in taken:
                    return id

        return {piece.id or next_id(piece.stem): piece for piece in self.terrain}

    def tabletop(self) -> Tabletop:
        """Decks lie on a level table of their own size."""
        if not self.decks:
            return self.table
        light = self.table.light if "light" in self.table.model_fields_set else "lamplight"
        return Tabletop(size=Layout(self.decks).size, theme="city", light=light)

    def all_pieces(self) -> dict[str, Piece]:
        """With those that decks are built from."""
        return pieces_of(Layout(self.decks)) if self.decks else self.pieces()

    def scheme(self, side: int) -> Scheme:
        """A side's paint. Those that name none take the first schemes that nobody named."""
        chosen = self.sides[side].scheme
        if chosen is None:
            named = [other.scheme for other in self.sides]
            chosen = [name for name in SCHEMES if name not in named][named[:side].count(None)]
        return SCHEMES[chosen] if isinstance(chosen, str) else chosen

    def build_table(self) -> "Table":
        """The table, ready for a battle between these sides."""
        table = self.lazy_table()
        if self.decks:  # nobody walks or looks by its shapes
            return table
        profiles = rule_set(self.rules).catalogue(self.house_rules).profiles
        used = {model.profile for _, unit in self.units() for _, model in unit.roster()}
        table.prepare(sorted({profiles[id].body for id in profiles if id in used}))
        return table

    def lazy_table(self, earlier: "Table | None" = None) -> "Table":
        """The table's shapes, sharing those that an `earlier` one has. The rest comes on demand."""
        from engine.table.table import Table  # scipy and Embree, which reading a file can spare

        return Table.build(self.tabletop(), self.all_pieces(), earlier)


def _refuse_repeats(what: str, key: str, items: Iterable[tuple[Where, Spec]]) -> None:
    seen = set()
    for where, item in items:
        if (name := getattr(item, key)) is not None and name in seen:
            raise FieldError(f"the {what} {key} '{name}' is repeated", *where, key)
        seen.add(name)
