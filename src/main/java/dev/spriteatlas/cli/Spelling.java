package dev.spriteatlas.cli;

import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Messages are worded for a POM. This gives each the words of the command line, so that the two faces cannot drift apart. */
final class Spelling {
    private static final Pattern ELEMENT = Pattern.compile("<(\\w+)>(?:([^<>]*)</\\1>)?");
    private static final Set<String> NOT_IN_A_TABLE = Set.of("skip", "buildDirectory");

    private static final List<Map.Entry<String, String>> PHRASES = List.of(
            Map.entry(OptionTable.BAD_SETTING.wayOut(), "Correct the command line; --help lists the options."),
            Map.entry(Limits.MORE_HEAP, "raise -Xmx, as in java -Xmx4g -jar"),
            Map.entry("MAVEN_OPTS or .mvn/jvm.config", "the options of java"),
            Map.entry("in the POM", "on the command line"),
            Map.entry("the POM", "the command line"),
            Map.entry("<sourceDirectory>", "the sprites' folder"),
            Map.entry("is in <directories>", "is to be bundled"),
            Map.entry("src/main/assets or <directories>", "the folders"),
            Map.entry("<directories>", "the folders"),
            Map.entry("this execution", "this command"),
            Map.entry("each execution", "each call"),
            Map.entry("several executions", "several calls"),
            Map.entry("its own execution", "its own call"),
            Map.entry("an execution of", "a call of"));

    private Spelling() {}

    static String forCommandLine(String message) {
        String text = message;
        for (Map.Entry<String, String> phrase : PHRASES) {
            text = text.replace(phrase.getKey(), phrase.getValue());
        }
        return ELEMENT.matcher(text).replaceAll(element -> Matcher.quoteReplacement(asOption(element)));
    }

    private static String asOption(MatchResult element) {
        String name = element.group(1);
        if (!NOT_IN_A_TABLE.contains(name)
                && PackOptions.TABLE.options().stream()
                        .noneMatch(option -> option.name().equals(name))) {
            return element.group();
        }
        return "--" + name
                + (element.group(2) == null ? "" : "=" + element.group(2).replace(", ", ","));
    }
}
