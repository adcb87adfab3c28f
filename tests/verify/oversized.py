"""Inputs that are past a limit, or that would be once they are unpacked or followed."""

import base64
import gzip
import json
import struct
import subprocess
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

Maker = Callable[[Path], object]
MIB = 1 << 20
SIZE = "limit of 256 MiB"
NESTING = "limit of 64 levels"
TRIANGLES = "limit of 2,000,000 triangles"
MILLION = "limit of 1000000"


class Case(NamedTuple):
    name: str  # Of the file that the command line is given.
    limit: str  # What the refusal must say.
    make: Maker


def holding(contents: Callable[[], str | bytes], **beside: Maker) -> Maker:
    """Each keyword names another file, with _ for its dot."""

    def make(path: Path) -> None:
        data = contents()
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        for name, make_other in beside.items():
            make_other(Path(name.replace("_", ".")))

    return make


def sparse(size: int, head: bytes = b"") -> Maker:
    def make(path: Path) -> None:
        with path.open("wb") as file:
            file.write(head)
            file.truncate(size)

    return make


def listed(item: str, count: int) -> str:
    return "[" + (item + ",\n") * (count - 1) + item + "]"


def document(name: str, limit: str, keys: Callable[[], str], **beside: Maker) -> Case:
    return Case(name + ".json", limit, holding(lambda: f'{{"kind": "{name.split(".")[1]}", "version": 1, {keys()}}}', **beside))


def sizes() -> Iterator[Case]:
    for suffix in "track.json report.json mid osu tmx tmj map glb gltf obj fbx".split():
        yield Case("large." + suffix, SIZE, sparse(256 * MIB + 1))
    yield Case("endless.track.json", SIZE, lambda path: path.symlink_to("/dev/zero"))


def documents() -> Iterator[Case]:
    bomb = '{"time": 12.5, "at": [6.125, 0, 3.875], "normal": null, "team": 1, "radius": 1.25, "seed": 7, "id": null}'
    lock = '{"beat": 1024.5, "ring": "medium", "kind": "normal", "sweep": null, "rest": 0, "hold": null}'
    model = '{"corners": [[0, 0, 0], [0, 0, 1], [1, 0, 0]], "triangles": %s}'
    yield Case("deep.track.json", NESTING, holding(lambda: '{"edits": ' + "[" * 10**7))
    yield Case("deep.report.json", NESTING, holding(lambda: '{"metrics": ' + '{"a": ' * 10**6))
    yield document("stars.track", MILLION, lambda: '"stars": 1000001')
    yield document("locks.track", MILLION, lambda: '"locks": ' + listed(lock, 10**6 + 1))
    yield document("bombs.splat", MILLION, lambda: '"bombs": ' + listed(bomb, 10**6 + 1))
    yield document("bare-bombs.splat", MILLION, lambda: '"bombs": ' + listed("{}", 2 * 10**7))
    yield Case("bombs.report.json", MILLION, holding(
        lambda: '{"hash": "0", "document": {"kind": "splat", "bombs": %s}}' % listed(bomb, 10**6 + 1)))
    yield document("texels.splat", "limit of 2^30 texels", lambda: '"room": [513, 0, 512], "texelsPerMetre": 64')
    yield document("vast.splat", "limit of 2^30 texels", lambda: '"room": [9999, 9999, 9999], "texelsPerMetre": 4096')
    yield document("round-texels.splat", "limit of 2^30 texels", lambda: '"room": null, "spheres": [{"radius": 900}]')
    yield document("fine-texels.splat", "limit of 2^30 texels",
                   lambda: '"room": null, "spheres": [{"radius": 900, "detail": 8}]')
    balls = json.dumps([{"at": [150] * 3, "radius": size, "detail": detail} for size, detail in ((150, 8), (9, 7), (8, 7))])
    yield document("barely-texels.splat", "limit of 2^30 texels", lambda: '"room": null, "spheres": ' + balls)
    yield document("clipped-texels.splat", "limit of 2^30 texels", lambda: '"room": [290, 0, 290], "spheres": ' + balls)
    yield document("spheres.splat", TRIANGLES, lambda: '"spheres": ' + listed('{"detail": 8}', 2))
    yield document("boxes.splat", "limit of 166666", lambda: '"boxes": ' + listed("{}", 166667))
    yield document("baked.splat", "limit of 2000000", lambda: '"models": [%s]' % (model % listed("[0, 1, 2]", 2 * 10**6 + 1)))
    yield document("carried-copies.splat", TRIANGLES, lambda: '"models": [%s], "meshes": %s' % (
        model % listed("[0, 1, 2]", 10**4), listed('{"model": 0}', 10**5)))
    yield document("linked-copies.splat", TRIANGLES, lambda: '"meshes": ' + listed('{"file": "a.obj"}', 10**5),
                   a_obj=holding(lambda: obj(10**4)))
    yield document("wide.cqb", "limit of 1024", lambda: f'"map": ["{"." * 1025}"]')
    yield document("tall.cqb", "limit of 1024", lambda: '"map": ' + listed(f'"{"." * 1024}"', 1025))
    yield document("actors.cqb", "limit of 256", lambda: f'"suspects": {listed("{}", 200)}, "civilians": {listed("{}", 57)}')
    yield document("long.cqb", "limit of 3600", lambda: '"timeLimit": 3601')
    yield document("recording.cqb", "limit of 216000", lambda: '"recording": {"ticks": 216001}')


def midi(events: bytes) -> bytes:
    return b"MThd" + struct.pack(">IHHH", 6, 0, 1, 2) + b"MTrk" + struct.pack(">I", len(events)) + events


def osu(count: int, gap: int) -> str:
    return "[TimingPoints]\n0,500\n[HitObjects]\n" + "".join(f"0,0,{gap * note},1,0\n" for note in range(count))


def wav(seconds: int) -> Maker:
    size = 8000 * seconds
    head = struct.pack("<4sI8sIHHIIHH4sI", b"RIFF", size + 36, b"WAVEfmt ", 16, 1, 1, 8000, 8000, 1, 8, b"data", size)
    return sparse(size + len(head), head)


def long_flac(tells_length: bool) -> Maker:
    def make(path: Path) -> None:
        wav(3601)(Path("source.wav"))
        subprocess.run(["sndfile-convert", "-pcm16", "source.wav", path], check=True)
        if not tells_length:
            with path.open("r+b") as file:
                file.seek(22)
                file.write(bytes(4))

    return make


def charts() -> Iterator[Case]:
    yield Case("stars.mid", MILLION, holding(lambda: midi(b"\0\x99\x24\x40" + b"\1\x24\x40" * 10**6)))
    yield Case("notes.mid", "limit of 2,000,000 notes", holding(lambda: midi(b"\0\x99\x24\x40" + b"\0\x24\x40" * 3 * 10**7)))
    yield Case("tempos.mid", "limit of 100,000", holding(
        lambda: midi(b"\0\x99\x24\x40" + b"\1\xff\x51\3\6\x8a\x1b" * 7 * 10**6)))
    yield Case("stars.osu", MILLION, holding(lambda: osu(10**6 + 1, 250)))
    yield Case("notes.osu", "limit of 2,000,000 notes", holding(lambda: "[HitObjects]\n" + "0,0,0,1,0\n" * 2 * 10**7))
    yield Case("long.wav", "limit of one hour", wav(3601))
    yield Case("long.flac", "limit of one hour", long_flac(True))
    yield Case("untold.flac", "does not tell its length", long_flac(False))
    # Silent frames of 72 ms.
    yield Case("long.mp3", "limit of one hour", holding(lambda: (b"\xff\xe3\x18\xc0" + bytes(68)) * 51000))


def tmx(body: str, side: int = 1024) -> str:
    return f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="32" tileheight="32">{body}</map>'


def tmj(layers: str) -> str:
    return f'{{"orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 8, "tileheight": 8, "layers": {layers}}}'


def packed_layer(compression: str, size: int) -> str:
    packers: dict[str, Callable[[bytes], bytes]] = {
        "zlib": lambda data: zlib.compress(data, 1),
        "gzip": lambda data: gzip.compress(data, 1),
        "zstd": lambda data: subprocess.run(["zstd", "-1"], input=data, capture_output=True, check=True).stdout,
    }
    data = base64.b64encode(packers[compression](bytes(size))).decode()
    return f'<layer width="1024" height="1024"><data encoding="base64" compression="{compression}">{data}</data></layer>'


def packed_maps(compression: str) -> Iterator[Case]:
    yield Case(f"{compression}-bomb.tmx", "more tiles than its size", holding(lambda: tmx(packed_layer(compression, 300 * MIB))))
    yield Case(f"{compression}-layers.tmx", SIZE, holding(lambda: tmx(packed_layer(compression, 4 * MIB) * 300)))


def maps() -> Iterator[Case]:
    def instances(count: int) -> str:
        return tmx("<objectgroup>" + '<object template="a.tx"/>' * count + "</objectgroup>")

    def template(inside: str, attributes: str = "") -> Maker:
        return holding(lambda: f"<template><object {attributes}>{inside}</object></template>")

    chunk = '<chunk x="%d" width="1" height="1"><tile gid="1"/></chunk>'
    yield Case("wide.map", "limit of 1024", holding(lambda: "type octile\nheight 1\nwidth 1025\nmap\n"))
    yield Case("wide.tmx", "limit of 1024 x 1024", holding(lambda: tmx("", 1025)))
    yield Case("spread.tmx", "limit of 1024 x 1024", holding(
        lambda: tmx(f"<layer><data>{chunk % -10**6}{chunk % 10**6}</data></layer>").replace("<map", '<map infinite="1"')))
    for compression in ("zlib", "gzip", "zstd"):
        yield from packed_maps(compression)
    yield Case("cells.tmx", "more tiles than its size", holding(
        lambda: tmx('<layer width="8" height="8"><data encoding="csv">' + "1," * 5 * 10**7 + "</data></layer>")))
    yield Case("cells.tmj", "limit of 1024 x 1024", holding(lambda: tmj('[{"type": "tilelayer", "data": [' + "1," * 5 * 10**7 + "1]}]")))
    yield Case("deep.tmx", NESTING, holding(lambda: tmx("<group>" * 10**6 + "</group>" * 10**6)))
    yield Case("deep.tmj", NESTING, holding(lambda: tmj('[{"type": "group", "layers": ' * 10**6)))
    yield Case("parts.tmx", "more parts than the limit", holding(lambda: tmx("<a/>" * 3 * 10**7)))
    yield Case("objects.tmx", "more parts than the limit", holding(
        lambda: tmx("<objectgroup>" + '<object id="1" x="1" y="1" width="1"/>' * 10**6 + "</objectgroup>")))
    yield Case("parts.tmj", "more parts than the limit", holding(lambda: tmj(listed('{"x": 1, "y": 1}', 5 * 10**6))))
    yield Case("own-tileset.tmx", "is no tileset", holding(lambda: tmx('<tileset source="own-tileset.tmx"/>')))
    yield Case("tileset-loop.tmx", "limit of one link", holding(
        lambda: tmx('<tileset source="a.tsx"/>'), a_tsx=holding(lambda: '<tileset source="a.tsx"/>')))
    yield Case("template-loop.tmx", "limit of one link", holding(lambda: instances(1), a_tx=template("", 'template="a.tx"')))
    yield Case("large-tileset.tmx", SIZE, holding(lambda: tmx('<tileset source="a.tsx"/>'), a_tsx=sparse(256 * MIB + 1)))
    yield Case("tileset-copies.tmx", SIZE, holding(
        lambda: tmx("".join(f'<tileset firstgid="{10**4 * copy}" source="a.tsx"/>' for copy in range(10**4))),
        a_tsx=holding(lambda: "<tileset>" + "".join(f'<tile id="{tile}" type="wall"/>' for tile in range(10**4)) + "</tileset>")))
    yield Case("template-points.tmx", SIZE, holding(
        lambda: instances(10**4), a_tx=template('<polygon points="%s"/>' % ("1,1 " * 10**4))))
    yield Case("template-name.tmx", SIZE, holding(lambda: instances(10**4), a_tx=template("", f'name="{"a" * MIB}"')))
    yield Case("group-name.tmx", SIZE, holding(lambda: tmx(f'<group name="{"a" * MIB}">{"<objectgroup/>" * 10**4}</group>')))


def obj(triangles: int) -> str:
    return "v 0 0 0\nv 0 0 1\nv 1 0 0\n" + "f 1 2 3\n" * triangles


def gltf(nodes: list[dict[str, object]], triangles: int = 1, roots: int = 1, buffer: int = 36, primitives: int = 1) -> str:
    """Past one triangle the accessor has no buffer, which stands for zeros."""
    accessor = {"componentType": 5126, "type": "VEC3", "count": 3 * triangles} | ({"bufferView": 0} if triangles == 1 else {})
    return json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(range(roots))}], "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}] * primitives}], "accessors": [accessor],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": buffer}],
    })


def glb(text: str) -> bytes:
    chunk = text.encode() + b" " * (-len(text) % 4)
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(chunk), len(chunk), b"JSON") + chunk


class Record(NamedTuple):
    """Of an FBX file. Bytes are an array of 32-bit numbers."""

    name: str
    values: list[int | str | bytes] = []
    children: list["Record"] = []

    def binary(self, start: int) -> bytes:
        def coded(value: int | str | bytes) -> bytes:
            if isinstance(value, bytes):
                packed = zlib.compress(value, 1)
                return b"i" + struct.pack("<III", len(value) // 4, 1, len(packed)) + packed
            if isinstance(value, str):
                return b"S" + struct.pack("<I", len(value)) + value.encode()
            return b"I" + struct.pack("<i", value) if "Version" in self.name else b"L" + struct.pack("<q", value)

        values = b"".join(map(coded, self.values))
        body = bytes([len(self.name)]) + self.name.encode() + values
        for child in self.children:
            body += child.binary(start + 12 + len(body))
        body += bytes(13 if self.children else 0)
        return struct.pack("<III", start + 12 + len(body), len(self.values), len(values)) + body

    def text(self) -> str:
        if self.values and isinstance(self.values[0], bytes):
            numbers = memoryview(self.values[0]).cast("i")
            return f"{self.name}: *{len(numbers)} {{\na: {','.join(map(str, numbers))}\n}}\n"
        inside = " {\n" + "".join(child.text() for child in self.children) + "}" if self.children else ""
        return f"{self.name}: {', '.join(map(json.dumps, self.values))}{inside}\n"


def fbx(is_binary: bool, quads: int, links: list[tuple[int, int]], more: list[Record] = []) -> bytes:
    """The geometry is 1, the scene is 0 and other numbers are models. A link is a child and its parent."""
    corners = Record("PolygonVertexIndex", [struct.pack("<4i", 0, 1, 2, -4) * quads])
    models = [Record("Model", [number, "Model::a", "Mesh"], [Record("Version", [232])])
              for number in {end for link in links for end in link} - {0, 1}]
    records = [
        Record("FBXHeaderExtension", [], [Record("FBXVersion", [7400])]),
        Record("Objects", [], [Record("Geometry", [1, "Geometry::a", "Mesh"], [corners, *more]), *models]),
        Record("Connections", [], [Record("C", ["OO", child, parent]) for child, parent in links]),
    ]
    if not is_binary:
        return "".join(record.text() for record in records).encode()
    data = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400)
    for record in records:
        data += record.binary(len(data))
    return data + bytes(13)


def fbx_models(form: str) -> Iterator[Case]:
    is_binary = form == "binary"
    once = [(1, 2), (2, 0)]
    deep = Record("a")
    for _ in range(100):
        deep = Record("a", [], [deep])
    yield Case(f"{form}-triangles.fbx", TRIANGLES, holding(lambda: fbx(is_binary, 10**6 + 1, once)))
    yield Case(f"{form}-copies.fbx", TRIANGLES, holding(
        lambda: fbx(is_binary, 10**4, [link for model in range(2, 200) for link in ((1, model), (model, 0))])))
    yield Case(f"{form}-loop.fbx", NESTING, holding(lambda: fbx(is_binary, 1, once + [(3, 2), (2, 3)])))
    yield Case(f"{form}-deep.fbx", NESTING, holding(lambda: fbx(is_binary, 1, once, [deep])))
    if is_binary:
        yield Case("packed.fbx", SIZE, holding(lambda: fbx(True, 1, once, [Record("Edges", [bytes(257 * MIB)])])))


def models() -> Iterator[Case]:
    def case(name: str, limit: str, text: Callable[[], str], buffer: int = 36) -> Iterator[Case]:
        yield Case(name + ".gltf", limit, holding(text, a_bin=sparse(buffer)))
        yield Case(name + ".glb", limit, holding(lambda: glb(text()), a_bin=sparse(buffer)))

    leaf: dict[str, object] = {"mesh": 0}
    yield Case("triangles.obj", TRIANGLES, holding(lambda: obj(2 * 10**6 + 1)))
    yield Case("polygon.obj", TRIANGLES, holding(lambda: obj(0) + "f" + " 1 2 3" * 10**6 + "\n"))
    yield Case("materials.obj", SIZE, holding(lambda: "mtllib a.mtl\n" + obj(1), a_mtl=sparse(256 * MIB + 1)))
    yield from case("triangles", TRIANGLES, lambda: gltf([leaf], 2 * 10**6 + 1))
    yield from case("zeros", TRIANGLES, lambda: gltf([leaf], 10**9))
    yield from case("primitives", TRIANGLES, lambda: gltf([leaf], 10**5, primitives=10**4))
    yield from case("copies", TRIANGLES, lambda: gltf([leaf] * 10**4, 10**4, roots=10**4))
    yield from case("doubling", "limit of 250,000 nodes", lambda: gltf([{"children": [at + 1] * 2} for at in range(40)] + [{}]))
    yield from case("loop", NESTING, lambda: gltf([{"children": [1]}, {"children": [0], "mesh": 0}]))
    yield from case("chain", NESTING, lambda: gltf([{"children": [at + 1]} for at in range(10**5)] + [leaf]))
    yield from case("deep", NESTING, lambda: gltf([leaf])[:-1] + ', "extras": ' + "[" * 10**6 + "]" * 10**6 + "}")
    yield from case("buffer", SIZE, lambda: gltf([leaf], buffer=257 * MIB), 257 * MIB)
    yield from fbx_models("binary")
    yield from fbx_models("text")


def all_cases() -> Iterator[Case]:
    for group in (sizes, documents, charts, maps, models):
        yield from group()
