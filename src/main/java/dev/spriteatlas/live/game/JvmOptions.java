package dev.spriteatlas.live.game;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The options of the game's JVM. */
public final class JvmOptions {
    private JvmOptions() {}

    /** Maven splits a property at every comma, also inside an option such as {@code --add-modules=a,b}. */
    public static List<String> rejoined(List<String> parts) {
        List<String> options = new ArrayList<>();
        for (String part : parts) {
            int last = options.size() - 1;
            if (last < 0 || part.startsWith("-") || part.startsWith("@") || awaitsAValue(options.get(last))) {
                options.add(part);
            } else {
                options.set(last, options.get(last) + "," + part);
            }
        }
        return options;
    }

    private static boolean awaitsAValue(String option) {
        return option.startsWith("-") && option.indexOf('=') < 0 && option.indexOf(':') < 0;
    }

    /** JavaFX refuses to start an {@code Application} from the class path. A game with a module path of its own is left to it. */
    static List<String> forJavaFx(Game game) {
        List<String> jars = game.classPath().stream()
                .filter(JvmOptions::isJavaFx)
                .map(Path::toString)
                .toList();
        boolean hasModulePath = game.jvmArguments().stream()
                .anyMatch(option -> option.equals("-p") || option.startsWith("--module-path"));
        if (hasModulePath || jars.stream().noneMatch(jar -> jar.contains("javafx-graphics"))) {
            return List.of();
        }
        return List.of(
                "--module-path=" + String.join(File.pathSeparator, jars),
                "--add-modules=ALL-MODULE-PATH",
                "--enable-native-access=javafx.graphics");
    }

    private static boolean isJavaFx(Path jar) {
        return jar.toString().replace('\\', '/').contains("/org/openjfx/javafx-");
    }
}
