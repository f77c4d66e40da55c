package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Maven on a Windows JDK under Wine, which keeps Windows's rules for paths, sharing and renaming. */
public final class Wine {
    private Wine() {}

    /** Holds {@code jdk}, {@code maven} and Wine's {@code prefix}, as {@code .ci/tools.sh} lays them out. */
    private static Path home() {
        String home = System.getProperty("windowsTools", "");
        assumeTrue(!home.isEmpty(), "Skipped: -DwindowsTools=FOLDER is not set; see CONTRIBUTING.md");
        return Path.of(home);
    }

    public static void assumePresent() {
        home();
    }

    /** Offline, so what it needs must be in the tests' repository already. */
    public static ProcessBuilder maven(Path project, String... arguments) throws IOException {
        Path maven = home().resolve("maven");
        Path launcher = Folders.files(maven.resolve("boot")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .findFirst()
                .orElseThrow();
        List<String> command = new ArrayList<>(List.of(
                "wine",
                home().resolve("jdk/Library/lib/jvm/bin/java.exe").toString(),
                "-cp",
                windows(launcher),
                "-Dclassworlds.conf=" + windows(maven.resolve("bin/m2.conf")),
                "-Dmaven.home=" + windows(maven),
                "-Dmaven.multiModuleProjectDirectory=" + windows(project),
                "org.codehaus.plexus.classworlds.launcher.Launcher",
                "-B",
                "--offline",
                "--legacy-local-repository",
                "-Dmaven.repo.local=" + windows(Path.of(System.getProperty("it.repository")))));
        command.addAll(List.of(arguments));
        return inPrefix(new ProcessBuilder(command).directory(project.toFile()));
    }

    public static ProcessBuilder cli(Path folder, String line) {
        List<String> command = new ArrayList<>(List.of(
                "wine", home().resolve("jdk/Library/lib/jvm/bin/java.exe").toString(), "-jar", windows(Cli.JAR)));
        command.addAll(List.of(line.split(" ")));
        return inPrefix(new ProcessBuilder(command).directory(folder.toFile()));
    }

    /** Runs a .cmd file with the Windows JDK as its Java, and with the folder {@code local} for its cache. */
    public static ProcessBuilder script(Path folder, Path script, String... arguments) throws IOException {
        String words = Stream.of(arguments)
                .map(word -> word.contains(" ") ? '"' + word + '"' : word)
                .collect(Collectors.joining(" "));
        Files.write(
                folder.resolve("caller.cmd"),
                ("@set JAVA_HOME=" + windows(home().resolve("jdk/Library/lib/jvm")) + "\r\n@set LOCALAPPDATA="
                                + windows(folder.resolve("local")) + "\r\n@call \"" + windows(script) + "\" " + words
                                + "\r\n@exit %errorlevel%\r\n")
                        .getBytes(UTF_8));
        return inPrefix(new ProcessBuilder("wine", "cmd", "/c", "caller.cmd").directory(folder.toFile()));
    }

    /** Wine's processes are not the children of the one that started them. */
    public static void stopAll() throws IOException, InterruptedException {
        inPrefix(new ProcessBuilder("wineserver", "--kill")).start().waitFor();
    }

    private static ProcessBuilder inPrefix(ProcessBuilder command) {
        command.environment()
                .putAll(Map.of(
                        "WINEPREFIX", home().resolve("prefix").toString(), "WINEDEBUG", "-all", "LC_ALL", "C.UTF-8"));
        return command;
    }

    private static String windows(Path path) {
        return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
    }
}
