package dev.spriteatlas.format.page.ktx;

import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.Locale;
import java.util.Map;

/** The platforms for which LWJGL builds libktx. */
public final class Natives {
    private static final ProblemKind UNSUPPORTED = ProblemKind.of(
            "platform cannot encode GPU textures",
            "platforms cannot encode GPU textures",
            "Build on Linux, macOS or Windows on x86-64 or ARM64, or leave ",
            GPU_FORMATS,
            " to such machines.");

    private Natives() {}

    /** The Maven classifier of the natives, for the values of {@code os.name} and {@code os.arch}. */
    public static String classifier(String osName, String osArch) throws BadInputException {
        String os = osName.toLowerCase(Locale.ROOT);
        String system =
                Map.of("linux", "linux", "mac", "macos", "windows", "windows").get(os.split(" ", 2)[0]);
        String processor = Map.of("amd64", "", "x86_64", "", "aarch64", "-arm64", "arm64", "-arm64")
                .get(osArch);
        if (system == null || processor == null) {
            throw Findings.failure(
                    UNSUPPORTED, Message.of(osName + " on " + osArch), Message.of("has no build of libktx"));
        }
        return "natives-" + system + processor;
    }
}
