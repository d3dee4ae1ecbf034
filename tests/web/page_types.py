"""Derives the page's types from the structs that the host sends and reads. `npm run check` runs it before `tsc`."""

import json
from importlib import import_module
from pathlib import Path

from msgspec import Struct, inspect

from jackhunt_tui.present.play.blocks import Block
from jackhunt_tui.web.gestures import FromPage, Gesture
from jackhunt_tui.web.picture import BoardPicture

ROOT = Path(__file__).parents[2]
TARGET = ROOT / "build/picture.d.ts"
_SIMPLE = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


class Declarations(dict):
    """TypeScript for each class that has been met, by its name."""

    def written(self, kind):
        match kind:
            case inspect.Metadata():
                return self.written(kind.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " | ".join(map(self.written, kind.types))
            case inspect.CollectionType():
                return f"({self.written(kind.item_type)})[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.written, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<{self.written(kind.key_type)}, {self.written(kind.value_type)}>"
            case inspect.NamedTupleType():
                fields = (f"{field.name}: {self.written(field.type)}" for field in kind.fields)
                self[kind.cls.__name__] = f"[{', '.join(fields)}]"
            case inspect.StructType():
                self[kind.cls.__name__] = f"{{ {'; '.join(self._members(kind))} }}"
            case _:
                return _SIMPLE[type(kind)]
        return kind.cls.__name__

    def _members(self, kind):
        if kind.tag_field:
            yield f"{kind.tag_field}: {'string' if kind.cls is BoardPicture else json.dumps(kind.tag)}"
        may_omit = kind.cls.__struct_config__.omit_defaults or issubclass(kind.cls, Gesture)
        for field in kind.fields:
            yield f"{field.encode_name}{'?' if may_omit and not field.required else ''}: {self.written(field.type)}"


def structs():
    for path in (ROOT / "jackhunt_tui/web/picture.py", *ROOT.glob("*/games/*/phone/picture.py")):
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        yield from (each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Struct))


def main():
    declarations = Declarations()
    for struct in set(structs()) - {Struct}:
        declarations.written(inspect.type_info(struct))
    for name, union in {"Block": Block, "FromPage": FromPage}.items():
        declarations[name] = declarations.written(inspect.type_info(union))
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(
        "".join(f"export type {name} = {text};\n" for name, text in sorted(declarations.items())), "utf-8"
    )


if __name__ == "__main__":
    main()
