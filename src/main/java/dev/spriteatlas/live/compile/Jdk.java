package dev.spriteatlas.live.compile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed JDK.
 *
 * @param java its launcher
 */
public record Jdk(Path java) {
    private static final Pattern HOME = Pattern.compile("(?m)^\\s*java\\.home = (.+)$");
    private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"(?:1\\.)?(\\d{1,4})");

    /**
     * Asks the compiler itself, since it may be a link, a script, or a name on the PATH. Empty if it does not say.
     *
     * @param folder where the build runs it
     */
    public static Optional<Jdk> behind(String javac, Path folder) {
        try {
            Matcher home = HOME.matcher(settingsOf(javac, folder));
            return home.find() ? Optional.of(new Jdk(Path.of(home.group(1), "bin", "java"))) : Optional.empty();
        } catch (IOException | InvalidPathException cannotBeRun) {
            return Optional.empty();
        }
    }

    private static String settingsOf(String javac, Path folder) throws IOException {
        boolean isOnPath = Path.of(javac).getParent() == null;
        Process process = new ProcessBuilder(
                        isOnPath ? javac : folder.resolve(javac).toString(), "-J-XshowSettings:properties", "-version")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        try (InputStream settings = process.getInputStream()) {
            return new String(settings.readAllBytes(), Charset.forName(System.getProperty("native.encoding")));
        }
    }

    /** Such as 8 or 17. Empty for a JDK without a {@code release} file. */
    public OptionalInt version() throws IOException {
        // The home of Java 8 is the folder jre inside the JDK.
        for (String place : List.of("../release", "../../release")) {
            Path release = java.resolveSibling(place).normalize();
            if (Files.isRegularFile(release)) {
                Matcher version = VERSION.matcher(Files.readString(release, StandardCharsets.ISO_8859_1));
                return version.find() ? OptionalInt.of(Integer.parseInt(version.group(1))) : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
    }
}
