package dev.spriteatlas.cli;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.support.names.Names;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The texts that {@code --help} prints. */
final class Help {
    private static final String PROGRAM = "java -jar atlas-cli.jar";

    private Help() {}

    static String overview() {
        StringBuilder text = new StringBuilder("Usage: " + PROGRAM + " COMMAND [OPTION...]\n\n");
        for (Command command : Command.values()) {
            text.append(String.format("  %-24s%s%n", Names.of(command) + " " + command.operands, command.purpose));
        }
        return text + "\nCOMMAND --help lists its options, and --version prints the version.\n";
    }

    static String of(Command command) {
        Descriptions descriptions = Descriptions.of(command.goal);
        CommandSpec spec = CommandSpec.create().interpolateVariables(false);
        for (Option<?> option : command.options()) {
            if (option != command.input() && option != command.output()) {
                spec.addOption(
                        row(descriptions.of(option), option.isFlag() ? "true|false" : "VALUE", "--" + option.name()));
            }
        }
        spec.addOption(row(
                "A folder of its own for the cache, the preview and generated Java. Default: "
                        + CallJobs.BUILD_DIRECTORY,
                "FOLDER",
                Syntax.BUILD_DIRECTORY));
        for (Switch each : Switch.of(command)) {
            spec.addOption(OptionSpec.builder(each.names.toArray(String[]::new))
                    .type(boolean.class)
                    .description(each.purpose)
                    .build());
        }
        spec.usageMessage()
                .customSynopsis(PROGRAM + " " + Names.of(command) + " " + command.operands + " [OPTION...]")
                .description(command.purpose, "")
                .sortOptions(false)
                .width(110)
                .longOptionsMaxWidth(30)
                .footer("", "The exit status is 0, 1 for bad art or settings, and 2 for a wrong call.");
        return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private static OptionSpec row(String description, String label, String name) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .description(description)
                .build();
    }
}
