package dev.spriteatlas.maven;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.PackOptions;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the options of {@code pack} and {@code assets} as the types of the Vite plugin's settings. */
final class ViteText {
    /** Those for Java, and those to which the plugin gives defaults of its own in {@code vite.d.ts}. */
    private static final Set<String> LEFT_OUT = Set.of(
            "javaClass",
            "assetsClass",
            "runtimePackage",
            "runtimeAdapters",
            "sourceDirectory",
            "directories",
            "outputDirectory",
            "formats");

    private ViteText() {}

    static String declarations() {
        return "// Generated from the option table by GeneratedParametersTest. Do not edit.\n"
                + declaration("PackSettings", PackOptions.TABLE)
                + declaration("AssetsSettings", AssetOptions.TABLE);
    }

    private static String declaration(String name, OptionTable table) {
        return table.options().stream()
                .filter(option -> !option.scope().isOnlyForFolders() && !LEFT_OUT.contains(option.name()))
                .map(option -> "  /** %s */\n  %s?: %s | undefined;\n"
                        .formatted(option.help().replace("*/", "*\\/"), option.name(), type(option)))
                .collect(Collectors.joining("", "\nexport interface " + name + " {\n", "}\n"));
    }

    private static String type(Option<?> option) {
        String one = switch (option.type().kind()) {
            case FLAG -> "boolean";
            case WHOLE_NUMBER -> "number";
            case CHOICE ->
                option.type().choices().stream().map(each -> "'" + each + "'").collect(Collectors.joining(" | "));
            // Such an option takes numbers and text: 85 or 'lossless'.
            case TEXT -> option.example().matches("[\\d., ]+") ? "string | number" : "string";
            case PATH -> "string";
        };
        return option.type().isList() ? one + " | readonly (" + one + ")[]" : one;
    }
}
