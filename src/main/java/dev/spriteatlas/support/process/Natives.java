package dev.spriteatlas.support.process;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One of LWJGL's native libraries, which runs in a child JVM.
 *
 * @param what names the child in messages, as in "the GPU encoder"
 * @param option the one that asks for the library
 * @param nativeModule the artifact that has natives, such as {@code lwjgl-ktx}
 * @param javaModules further artifacts, whose natives are part of that one's
 */
public record Natives(String what, Message option, String nativeModule, List<String> javaModules) {
    /** The natives are unpacked below the work directory. */
    public ChildJvm child(Libraries libraries, Path workDirectory) throws IOException, FormatException {
        String natives = classifier(System.getProperty("os.name"), System.getProperty("os.arch"));
        String version = ChildJvm.version("lwjgl");
        List<String> coordinates = new ArrayList<>();
        for (String artifact : List.of("lwjgl", nativeModule)) {
            coordinates.add("org.lwjgl:" + artifact + ":" + version);
            coordinates.add("org.lwjgl:" + artifact + ":jar:" + natives + ":" + version);
        }
        javaModules.forEach(artifact -> coordinates.add("org.lwjgl:" + artifact + ":" + version));
        List<String> options = List.of("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + workDirectory.resolve("lwjgl"));
        return new ChildJvm(what, libraries.resolve(coordinates), options, workDirectory);
    }

    /** The child for libwebp, which is not one of LWJGL's. One jar holds the natives of every platform. */
    public static ChildJvm webp(String what, Libraries libraries, Path workDirectory) throws IOException {
        List<Path> jars = libraries.resolve(List.of(
                "com.github.usefulness:webp-imageio:" + ChildJvm.version("webp"),
                "org.jetbrains.kotlin:kotlin-stdlib:" + ChildJvm.version("kotlin")));
        List<String> options = List.of("-Djava.awt.headless=true", "-Dcom.luciad.imageio.webp.tmpdir=" + workDirectory);
        return new ChildJvm(what, jars, options, workDirectory);
    }

    /** The Maven classifier of the natives, for the values of {@code os.name} and {@code os.arch}. */
    String classifier(String osName, String osArch) throws FormatException {
        String os = osName.toLowerCase(Locale.ROOT);
        String system =
                Map.of("linux", "linux", "mac", "macos", "windows", "windows").get(os.split(" ", 2)[0]);
        String processor = Map.of("amd64", "", "x86_64", "", "aarch64", "-arm64", "arm64", "-arm64")
                .get(osArch);
        if (system == null || processor == null) {
            throw new FormatException(osName + " on " + osArch + " has no build of " + nativeModule)
                    .blaming(unsupported());
        }
        return "natives-" + system + processor;
    }

    public ProblemKind unsupported() {
        return ProblemKind.of(
                "platform cannot run " + what,
                "platforms cannot run " + what,
                "Build on Linux, macOS or Windows on x86-64 or ARM64, or leave ",
                option,
                " to such machines.");
    }
}
