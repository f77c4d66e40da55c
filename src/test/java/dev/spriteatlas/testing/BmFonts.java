package dev.spriteatlas.testing;

import java.util.HexFormat;

/** One font of a space, an A and a V on "pixels.png", in the forms that are not lines of text. */
public final class BmFonts {
    public static final String JSON = """
        {"pages": ["pixels.png"],
         "chars": [
          {"id": 32, "char": " ", "x": 0, "y": 0, "width": 0, "height": 0, "xoffset": 0, "yoffset": 0, "xadvance": 4, "page": 0},
          {"id": 65, "char": "A", "x": 0, "y": 0, "width": 4, "height": 6, "xoffset": 0, "yoffset": 2, "xadvance": 6, "page": 0},
          {"id": 86, "char": "V", "x": 4, "y": 1, "width": 5, "height": 5, "xoffset": -1, "yoffset": 3, "xadvance": 4.4, "page": 0}],
         "info": {"face": null, "size": -8, "bold": false, "charset": [" ", "A", "V"], "padding": [0, 0, 0, 0]},
         "common": {"lineHeight": 10, "base": 8, "pages": 1, "packed": 0},
         "kernings": [{"first": 65, "second": 86, "amount": -2}]}
        """;

    /** As a converter of XML writes it. */
    public static final String CONVERTED_JSON = "{\"font\": "
            + JSON.replace("[\"pixels.png\"]", "{\"page\": {\"_id\": \"0\", \"_file\": \"pixels.png\"}}")
                    .replace("\"chars\": [", "\"chars\": {\"char\": [")
                    .replace("0}],", "0}]},")
                    .replaceAll("\"(\\w+)\": (-?[\\d.]+)", "\"_$1\": \"$2\"")
            + "}";

    private BmFonts() {}

    /** A line for each block, and for each glyph. */
    public static byte[] binary() {
        return HexFormat.of().parseHex("""
            424d4603
            01 10000000 f8ff 00 00 6400 01 00000000 0101 00 6100
            02 0f000000 0a00 0800 1000 0800 0100 00 00000000
            03 0b000000 706978656c732e706e6700
            04 3c000000
            20000000 0000 0000 0000 0000 0000 0000 0400 00 0f
            41000000 0000 0000 0400 0600 0000 0200 0600 00 0f
            56000000 0400 0100 0500 0500 ffff 0300 0400 00 0f
            05 0a000000 41000000 56000000 feff
            """.replaceAll("\\s", ""));
    }
}
