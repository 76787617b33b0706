"""Small pictures of every kind that PNG, JPEG and WebP allow, each a grid of flat patches."""

import io
import struct
import zlib

import numpy as np
from PIL import Image, ImageCms

CELLS, SIDE = 4, 44
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
ADAM7 = ("0088", "4088", "0448", "2044", "0224", "1022", "0112")
WIDE_PRIMARIES = (31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def chunk(name, content):
    return len(content).to_bytes(4) + name + content + zlib.crc32(name + content).to_bytes(4)


def patches(channels, depth=8):
    cells = np.random.default_rng(channels + depth).integers(0, 2**depth, (CELLS, CELLS, channels))
    if depth == 16:  # like the first patch but for its last bit, which a colour key must notice
        cells[0, 1] = cells[0, 0] ^ 1
    return cells.repeat(SIDE // CELLS, 0).repeat(SIDE // CELLS, 1)


def png(colour_type, depth=8, *, interlaced=False, see_through=False, more=b"", rows=SIDE):
    samples = patches(CHANNELS[colour_type], depth)
    data = b""
    for x, y, across, down in (map(int, each) for each in (ADAM7 if interlaced else ["0011"])):
        for row in samples[y:rows:down, x::across]:
            bits = (row.reshape(-1, 1) >> np.arange(depth)[::-1]) & 1
            data += b"\0" + np.packbits(bits.astype(np.uint8)).tobytes()
    if colour_type == 3:
        more += chunk(b"PLTE", np.random.default_rng(0).bytes(3 << depth))
    if see_through and colour_type == 3:
        more += chunk(b"tRNS", bytes(level * 90 % 256 for level in range(2**depth - 1)))
    elif see_through:
        more += chunk(b"tRNS", samples[0, 0].astype(">u2").tobytes())
    header = chunk(b"IHDR", struct.pack(">IIBBxx?", SIDE, SIDE, depth, colour_type, interlaced))
    packed = zlib.compress(data)
    pixels = chunk(b"IDAT", packed[:20]) + chunk(b"IDAT", packed[20:])
    return b"\x89PNG\r\n\x1a\n" + header + more + pixels + chunk(b"IEND", b"")


def saved(kind, mode="RGB", orientation=None, **options):
    pixels = patches(len(mode)).astype(np.uint8).repeat(4, 0).repeat(4, 1)
    image, file = Image.frombytes(mode, (4 * SIDE, 4 * SIDE), pixels.tobytes()), io.BytesIO()
    if orientation:
        options["exif"] = Image.Exif()
        options["exif"][0x0112] = orientation
    image.save(file, kind, **{"quality": 95, **options})
    return file.getvalue()


def profile(space):
    """Linear light, and for RGB with red and green exchanged, so that ignoring it shows."""

    def xyz(*values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(v * 65536) for v in values))

    curve, white = b"curv\0\0\0\0\0\0\0\1\1\0\0\0", xyz(0.9642, 1, 0.8249)
    tags = {b"wtpt": white, b"kTRC": curve}
    if space == b"RGB ":
        tags = {b"wtpt": white, b"rTRC": curve, b"gTRC": curve, b"bTRC": curve}
        tags[b"gXYZ"], tags[b"rXYZ"] = xyz(0.4361, 0.2225, 0.0139), xyz(0.3851, 0.7169, 0.0971)
        tags[b"bXYZ"] = xyz(0.1431, 0.0606, 0.7139)
    table, at = len(tags).to_bytes(4), 132 + 12 * len(tags)
    for name, content in tags.items():
        table += struct.pack(">4sII", name, at, len(content))
        at += len(content)
    header = struct.pack(">I4xB3x4s4s4s12x4s28x", at, 2, b"mntr", space, b"XYZ ", b"acsp")
    return (header + white[8:]).ljust(128, b"\0") + table + b"".join(tags.values())


def embedded(icc):
    return chunk(b"iCCP", b"test\0\0" + zlib.compress(icc))


def gamma(value):
    return chunk(b"gAMA", round(value * 100_000).to_bytes(4))


def every_kind():
    files, grey, rgb = {}, profile(b"GRAY"), profile(b"RGB ")
    for kind, depths in DEPTHS.items():
        for depth in depths:
            for interlaced in (False, True):
                for keyed in (False, True) if kind < 4 else (False,):
                    name = f"type{kind}-{depth}{'-interlaced' * interlaced}{'-trns' * keyed}.png"
                    files[name] = png(kind, depth, interlaced=interlaced, see_through=keyed)
        wide = chunk(b"cHRM", struct.pack(">8I", *WIDE_PRIMARIES))
        for name, more in {
            "grey-profile": embedded(grey),
            "rgb-profile": embedded(rgb),
            "srgb-profile": embedded(SRGB),
            "broken-profile": embedded(rgb[:140]),
            "linear": gamma(1),
            "usual-gamma": gamma(0.45455),
            "steep": gamma(0.3),
            "wide": gamma(0.55) + wide,
            "only-primaries": wide,
            "srgb-over-gamma": chunk(b"sRGB", b"\0") + gamma(1),
            "profile-over-gamma": embedded(rgb if kind & 2 else grey) + gamma(0.3),
        }.items():
            files[f"type{kind}-{name}.png"] = png(kind, more=more, see_through=kind == 3)
    files["deep-grey-profile.png"] = png(0, 16, more=embedded(grey), see_through=True)
    for mode in ("RGB", "L", "CMYK"):
        files[f"{mode}.jpg"] = saved("JPEG", mode)
        files[f"{mode}-progressive.jpg"] = saved("JPEG", mode, progressive=True)
    for orientation in range(2, 9):
        files[f"turned-{orientation}.jpg"] = saved("JPEG", orientation=orientation)
    xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><a tiff:Orientation="6"/></x:xmpmeta>'
    second = [Image.new("RGB", (4 * SIDE, 4 * SIDE))]
    return files | {
        "CMYK-turned.jpg": saved("JPEG", "CMYK", orientation=6),
        "xmp.jpg": saved("JPEG", xmp=xmp),
        "untransformed.jpg": saved("JPEG", keep_rgb=True),
        "profile.jpg": saved("JPEG", icc_profile=rgb),
        "srgb.jpg": saved("JPEG", icc_profile=SRGB),
        "grey-profile.jpg": saved("JPEG", "L", icc_profile=grey),
        "turned.png": saved("PNG", orientation=6),
        "animated.png": saved("PNG", save_all=True, append_images=second, duration=60_000),
        "lossy.webp": saved("WEBP"),
        "lossless.webp": saved("WEBP", lossless=True),
        "lossy-alpha.webp": saved("WEBP", "RGBA"),
        "lossless-alpha.webp": saved("WEBP", "RGBA", lossless=True),
        "profile.webp": saved("WEBP", "RGBA", icc_profile=rgb),
        "turned.webp": saved("WEBP", orientation=6),
        "animated.webp": saved("WEBP", save_all=True, append_images=second, duration=60_000),
    }
