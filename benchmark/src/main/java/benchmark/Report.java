package benchmark;

import java.util.List;
import java.util.Locale;

/** Prints a Markdown table, one row for each figure, and remembers whether a target was missed. */
final class Report {
    private boolean allMet = true;

    Report(int runs) {
        System.out.printf(
                "%d cores, %s, JDK %s, medians of %d%n%n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("java.version"),
                runs);
        System.out.println("| case | set | measured | target | |\n|---|---|---|---|---|");
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    void figure(String name, Game game, String measured) {
        System.out.println("| " + name + " | " + game.name() + " | " + measured + " | | |");
    }

    void target(String name, Game game, String measured, String target, boolean met) {
        allMet &= met;
        System.out.println("| " + name + " | " + game.name() + " | " + measured + " | " + target + " | "
                + (met ? "met" : "MISSED") + " |");
    }

    boolean allMet() {
        return allMet;
    }
}
