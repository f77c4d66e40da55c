package dev.spriteatlas.maven;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.options.Topic;
import dev.spriteatlas.options.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a goal's options as the fields of a mojo, and as a table of the manual. */
record ParameterText(OptionTable table) {
    String javaClass(String name) {
        return """
                // Generated from the option table by GeneratedParametersTest. Do not edit.
                package dev.spriteatlas.maven;

                import java.io.File;
                import java.util.List;
                import org.apache.maven.plugins.annotations.Parameter;
                import org.jspecify.annotations.Nullable;

                /** Maven knows only annotated fields. They are read by name, and hold text so that the table parses them. */
                abstract class %s extends AtlasMojo {
                %s}
                """.formatted(name, parameters().map(this::field).collect(Collectors.joining("\n")));
    }

    String markdown(Topic topic) {
        return parameters()
                .filter(option -> option.topic() == topic)
                .map(option -> "| `%s`%s | %s | %s |\n"
                        .formatted(
                                option.name(),
                                option.scope().allowsFolders() ? " *" : "",
                                shownDefault(option),
                                option.markdownHelp()))
                .collect(Collectors.joining("", "| parameter | default | meaning |\n|---|---|---|\n", ""));
    }

    private Stream<Option<?>> parameters() {
        return table.options().stream().filter(option -> !option.scope().isOnlyForFolders());
    }

    private static String shownDefault(Option<?> option) {
        if (option.help().contains("By default")) {
            return "see meaning";
        }
        return option.defaultText().isEmpty() ? "none" : "`" + option.defaultText() + "`";
    }

    private String field(Option<?> option) {
        String byDefault = mavenDefault(option);
        List<String> attributes = new ArrayList<>();
        if (option.scope() != Scope.EXECUTION) {
            attributes.add("property = \"atlas." + option.name() + "\"");
        }
        if (!byDefault.isEmpty()) {
            attributes.add("defaultValue = \"" + byDefault + "\"");
        }
        return "    /** %s */\n    @Parameter%s\n%s    %s %s;\n"
                .formatted(
                        javadoc(option),
                        attributes.isEmpty() ? "" : "(" + String.join(", ", attributes) + ")",
                        byDefault.isEmpty() ? "    @Nullable\n" : "",
                        javaType(option.type()),
                        option.name());
    }

    static String javadoc(Option<?> option) {
        return option.help()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("*/", "*&#47;");
    }

    private static String javaType(ValueType type) {
        if (type.isList()) {
            return "List<@Nullable String>";
        }
        return type.kind() == ValueType.Kind.PATH ? "File" : "String";
    }

    /** Empty where the table or the mojo supplies the default. */
    private String mavenDefault(Option<?> option) {
        String text = option.defaultText();
        if (text.isEmpty() || table.derives(option) || option.type().isList()) {
            return "";
        }
        if (option.type().kind() != ValueType.Kind.PATH) {
            return text;
        }
        if (text.equals("target/classes")) {
            return "${project.build.outputDirectory}";
        }
        return text.startsWith("target/") ? "" : "${project.basedir}/" + text;
    }
}
