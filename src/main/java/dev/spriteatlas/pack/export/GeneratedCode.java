package dev.spriteatlas.pack.export;

import static dev.spriteatlas.options.PackOptions.JAVA_CLASS;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.RUNTIME_ADAPTERS;
import static dev.spriteatlas.options.PackOptions.RUNTIME_PACKAGE;

import dev.spriteatlas.format.java.JavaConstants;
import dev.spriteatlas.format.java.RuntimeSources;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.typescript.TypeScriptNames;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PageFormat;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The code that an atlas's options ask for: its constants in Java and TypeScript, and the reader. */
public final class GeneratedCode {
    private GeneratedCode() {}

    /** Several executions may ask for the same ones. */
    public static List<Path> readerFiles(Options options, AtlasFiles files) {
        List<Path> paths = new ArrayList<>();
        for (String className : readerClasses(options, true)) {
            paths.add(files.javaSource(className));
        }
        return paths;
    }

    /** One for all variants, and none unless {@code formats} asks for it. */
    public static Optional<Path> typeScriptFile(Options options, AtlasFiles files) {
        return options.get(PackOptions.FORMATS).contains(Implied.TYPESCRIPT)
                ? Optional.of(files.project().typeScriptSource(files.baseName()))
                : Optional.empty();
    }

    private static List<String> readerClasses(Options options, boolean hasFonts) {
        Optional<String> packageName = options.get(RUNTIME_PACKAGE);
        return packageName.isEmpty()
                ? List.of()
                : RuntimeSources.classesWith(options.get(RUNTIME_ADAPTERS), hasFonts).stream()
                        .map(name -> packageName.get() + "." + name)
                        .toList();
    }

    /** See {@link OptionRule}. */
    public static void checkOption(Option<?> option, Options options) throws FormatException {
        if (option == RUNTIME_ADAPTERS && !options.get(RUNTIME_ADAPTERS).isEmpty()) {
            if (options.get(RUNTIME_PACKAGE).isEmpty()) {
                throw FormatException.of("needs a ", RUNTIME_PACKAGE, " to generate the classes in");
            }
            if (options.get(PAGE_FORMAT) == PageFormat.WEBP) {
                throw FormatException.of("cannot load WebP pages; use ", PAGE_FORMAT.setTo("png"), " or png8");
            }
        }
        String constants = options.get(JAVA_CLASS).orElse("");
        if (option == JAVA_CLASS && readerClasses(options, false).stream().anyMatch(constants::equalsIgnoreCase)) {
            throw FormatException.of("is \"" + constants + "\", which is a class of the reader in ", RUNTIME_PACKAGE);
        }
    }

    static List<Output> stage(
            Atlas atlas, Options options, AtlasFiles files, Staging staging, Findings.Builder findings)
            throws IOException {
        List<Output> outputs = new ArrayList<>();
        Optional<String> constants = options.get(JAVA_CLASS);
        if (constants.isPresent()) {

            outputs.add(staging.text(
                    files.javaSource(constants.get()), JavaConstants.source(constants.get(), names(atlas), findings)));
        }
        Optional<Path> typeScript = typeScriptFile(options, files);
        if (typeScript.isPresent()) {
            outputs.add(staging.text(
                    typeScript.get(), TypeScriptNames.ofAtlas(sprites(atlas), animations(atlas), fonts(atlas))));
        }
        for (String className : readerClasses(options, !atlas.dataOf(Font.class).isEmpty())) {
            outputs.add(staging.text(files.javaSource(className), RuntimeSources.source(className)));
        }
        return outputs;
    }

    /** The constant of each name, as a game writes it; none without {@code javaClass}. */
    public static Map<String, String> constants(Atlas atlas, Options options) {
        return options.get(JAVA_CLASS)
                .map(name -> JavaConstants.expressions(name, names(atlas)))
                .orElse(Map.of());
    }

    private static List<String> names(Atlas atlas) {
        return Stream.of(sprites(atlas), animations(atlas), fonts(atlas))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> sprites(Atlas atlas) {
        return atlas.sprites().stream().map(Sprite::name).toList();
    }

    private static List<String> animations(Atlas atlas) {
        return atlas.animations().stream().map(Animation::name).toList();
    }

    private static List<String> fonts(Atlas atlas) {
        return List.copyOf(atlas.dataOf(Font.class).keySet());
    }
}
