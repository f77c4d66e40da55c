package check;

import com.almasb.fxgl.app.GameApplication;
import java.util.Set;

/** Loads each map by the usual call of libGDX and of FXGL, and prints the lines that MapLoadersIT describes. */
public final class Main {
    /** What the engines put among the custom properties. */
    private static final Set<String> BUILT_IN = Set.of(
            "id",
            "gid",
            "name",
            "type",
            "class",
            "spawnName",
            "x",
            "y",
            "width",
            "height",
            "rotation",
            "color",
            "orientation",
            "tilewidth",
            "tileheight",
            "hexsidelength");

    static String loading;

    public static void main(String[] arguments) {
        InLibGdx.run();
        GameApplication.launch(InFxgl.class, arguments);
    }

    static void print(String fact) {
        System.out.println(loading + " has " + fact);
    }

    static void printProperty(String owner, String name, Object value) {
        if (!BUILT_IN.contains(name)) {
            print(owner + " " + name + "=[" + String.valueOf(value).replace('\n', '|') + "]");
        }
    }
}
