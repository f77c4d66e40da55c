package dev.spriteatlas.maven;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.ValueType;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a goal's options as the lazy properties of a block of the Gradle plugin. */
record GradleText(OptionTable table) {
    String javaClass(String name) {
        String getters = options()
                .map(option -> "    /** %s */\n    public abstract %s %s;\n"
                        .formatted(ParameterText.javadoc(option), type(option), getter(option)))
                .collect(Collectors.joining("\n"));
        String paths = options()
                .filter(option -> option.type().kind() == ValueType.Kind.PATH
                        && option.scope().allowsFolders())
                .map(Option::name)
                .collect(Collectors.joining("|"));
        String constant = paths.isEmpty()
                ? ""
                : "    /** The options by which an atlas.properties can name files. */\n    static final String PATHS_IN_FOLDERS = \"%s\";\n\n"
                        .formatted(paths);
        String imports = Stream.of(
                        "file.ConfigurableFileCollection",
                        "file.DirectoryProperty",
                        "file.RegularFileProperty",
                        "provider.ListProperty",
                        "provider.Property")
                .filter(type -> getters.contains(" " + type.substring(type.indexOf('.') + 1)))
                .map(type -> "import org.gradle.api." + type + ";\n")
                .collect(Collectors.joining());
        return """
                // Generated from the option table by GeneratedParametersTest. Do not edit.
                package dev.spriteatlas.gradle;

                %s
                /** The settings of one block. A property with no value leaves the choice to the command line. */
                public abstract class %s extends JobSettings {
                %s%s}
                """.formatted(imports, name, constant, getters);
    }

    /** The plugin chooses where the outputs go. */
    private Stream<Option<?>> options() {
        return table.options().stream()
                .filter(option ->
                        !option.scope().isOnlyForFolders() && !option.name().equals("outputDirectory"));
    }

    private static String getter(Option<?> option) {
        return "get" + Character.toUpperCase(option.name().charAt(0))
                + option.name().substring(1) + "()";
    }

    private static String type(Option<?> option) {
        boolean isList = option.type().isList();
        String single = option.name().endsWith("Directory") ? "DirectoryProperty" : "RegularFileProperty";
        // Such an option takes numbers and text: 85 or "lossless".
        boolean mayBeANumber = option.example().matches("[\\d., ]+");
        String value = switch (option.type().kind()) {
            case FLAG -> "Boolean";
            case WHOLE_NUMBER -> "Integer";
            default -> mayBeANumber ? "Object" : "String";
        };
        if (option.type().kind() == ValueType.Kind.PATH) {
            return isList ? "ConfigurableFileCollection" : single;
        }
        return (isList ? "ListProperty<" : "Property<") + value + ">";
    }
}
