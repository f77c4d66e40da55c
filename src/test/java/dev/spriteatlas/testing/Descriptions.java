package dev.spriteatlas.testing;

/** Small descriptions of an 8x4 image {@code s.png}, in each syntax. */
public final class Descriptions {
    /** The region {@code a} is 2x3, trimmed from 4x5 at 1,0, and lies turned at 1,1. */
    public static final String LIBGDX_LEGACY = """

            s.png
            size: 8, 4
            format: RGBA8888
            a
              rotate: true
              xy: 1, 1
              size: 2, 3
              orig: 4, 5
              offset: 1, 2
              index: -1
            walk
              rotate: false
              xy: 5, 0
              size: 3, 3
              split: 1, 1, 0, 2
              orig: 3, 3
              offset: 0, 0
              index: 7
            """;

    public static final String JSON = """
            {"frames": {
              "a.png": {"frame": {"x": 1, "y": 1, "w": 2, "h": 3}, "rotated": true, "pivot": {"x": 0.5, "y": 1},
                "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 4, "h": 5}},
              "walk_7.png": {"frame": {"x": 5, "y": 0, "w": 3, "h": 3}, "scale9Borders": {"x": 1, "y": 0, "w": 1, "h": 1}}
            }, "meta": {"image": "s.png"}}
            """;

    public static final String STARLING = """
            <?xml version="1.0" encoding="UTF-8"?>
            <TextureAtlas imagePath="s.png">
              <SubTexture name="a.png" x="1" y="1" width="3" height="2" rotated="true"
                frameX="-1" frameY="0" frameWidth="4" frameHeight="5" pivotX="2" pivotY="5"/>
              <SubTexture name="walk_7" x="5" y="0" width="3" height="3"/>
            </TextureAtlas>
            """;

    public static final String PLIST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
            <plist version="1.0"><dict><key>frames</key><dict>
              <key>a.png</key><dict>
                <key>frame</key><string>{{1,1},{2,3}}</string><key>rotated</key><true/>
                <key>offset</key><string>{0,1}</string><key>sourceSize</key><string>{4,5}</string>
                <key>anchor</key><string>{0.5,0}</string></dict>
              <key>walk_7.png</key><dict>
                <key>frame</key><string>{{5,0},{3,3}}</string><key>rotated</key><false/></dict>
            </dict><key>metadata</key><dict>
              <key>format</key><integer>2</integer><key>textureFileName</key><string>s.png</string>
            </dict></dict></plist>
            """;

    /** The right half of the image, as a triangle that leaves out the top right corner. */
    public static final String POLYGON = """
            {"frames": {"a": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4},
              "verticesUV": [[4, 0], [4, 4], [8, 4]], "triangles": [[0, 1, 2]]}}, "meta": {"image": "s.png"}}
            """;

    public static final String ASEPRITE = """
            {"frames": [
              {"filename": "s 0.aseprite", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 80},
              {"filename": "s 1.aseprite", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 120}
            ], "meta": {"image": "C:\\\\Users\\\\art\\\\S.png",
              "frameTags": [{"name": "swing", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3", "data": "whoosh"}],
              "layers": [{"name": "events", "cels": [{"frame": 1, "data": "hit"}]}],
              "slices": [{"name": "feet", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 2}}]}]}}
            """;

    private Descriptions() {}
}
