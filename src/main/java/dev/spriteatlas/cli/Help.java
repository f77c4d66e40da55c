package dev.spriteatlas.cli;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.names.Names;

/** The texts that {@code --help} prints. */
final class Help {
    private static final String PROGRAM = System.getProperty("atlas.program", "java -jar atlas-cli.jar");
    private static final int WIDTH = 110;
    private static final int INDENT = 34;

    private Help() {}

    static String overview() {
        StringBuilder text = new StringBuilder("Usage: " + PROGRAM + " COMMAND [OPTION...]\n\n");
        for (Command command : Command.values()) {
            text.append(String.format("  %-26s%s%n", Names.of(command) + " " + command.operands, command.purpose));
        }
        return text + "\nCOMMAND --help lists its options, and --version prints the version.\n";
    }

    static String of(Command command) {
        StringBuilder text = new StringBuilder("Usage: " + PROGRAM + " " + Names.of(command) + " " + command.operands
                + " [OPTION...]\n" + command.purpose + "\n\n");
        for (Option<?> option : command.options()) {
            if (option != command.input() && option != command.output()) {
                String value = option.defaultText().isEmpty() || PackOptions.TABLE.derives(option)
                        ? " Example: " + option.example()
                        : " Default: " + option.defaultText();
                text.append(row(
                        "--" + option.name() + (option.isFlag() ? "=true|false" : "=VALUE"), option.help() + value));
            }
        }
        if (command.keepsACache()) {
            text.append(row(
                    Syntax.BUILD_DIRECTORY + "=FOLDER",
                    "A folder of its own for the cache, the preview and generated Java. Default: "
                            + CallJobs.BUILD_DIRECTORY));
        }
        for (Switch each : Switch.of(command)) {
            text.append(row(String.join(", ", each.names), each.purpose));
        }
        return text + "\nThe exit status is 0, 1 for bad art or settings, and 2 for a wrong call.\n";
    }

    /** Lines break only at spaces, so that a file name can be copied whole. */
    private static String row(String name, String description) {
        StringBuilder row = new StringBuilder(String.format("  %-" + (INDENT - 2) + "s", name));
        for (String word : description.split(" ", -1)) {
            if (row.length() - row.lastIndexOf("\n") + word.length() > WIDTH) {
                row.append('\n').append(" ".repeat(INDENT));
            }
            row.append(' ').append(word);
        }
        return row.append('\n').toString();
    }
}
