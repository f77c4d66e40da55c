package dev.spriteatlas.support.diagnostics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The problems and warnings of a step. Steps go on after a problem, so that one run names all of them. */
public final class Findings {
    public static final Findings NONE = new Findings(List.of(), List.of());

    private static final int WIDEST_COLUMN = 60;

    private final List<Problem> problems;
    private final List<String> warnings;

    private record Problem(ProblemKind kind, String subject, String detail) {}

    private Findings(List<Problem> problems, List<String> warnings) {
        this.problems = List.copyOf(problems);
        this.warnings = List.copyOf(warnings);
    }

    /** The failure for a single problem. */
    public static BadInputException failure(ProblemKind kind, String subject, String detail) {
        return new Builder().fatal(kind, subject, detail);
    }

    public boolean hasProblems() {
        return !problems.isEmpty();
    }

    public List<String> warnings() {
        return warnings;
    }

    public Findings plus(Findings later) {
        return new Builder().add(this).add(later).build();
    }

    public void throwIfAny() throws BadInputException {
        if (hasProblems()) {
            throw new BadInputException(report(), warnings);
        }
    }

    private String report() {
        Map<ProblemKind, List<Problem>> byKind = new LinkedHashMap<>();
        for (Problem problem : problems) {
            byKind.computeIfAbsent(problem.kind(), unused -> new ArrayList<>()).add(problem);
        }
        StringJoiner report = new StringJoiner("\n");
        byKind.forEach((kind, alike) -> {
            report.add(alike.size() + " " + (alike.size() == 1 ? kind.one() : kind.many()) + ":");
            int column = alike.stream()
                    .mapToInt(problem -> problem.subject().length())
                    .filter(length -> length <= WIDEST_COLUMN)
                    .max()
                    .orElse(0);
            for (Problem problem : alike) {
                String gap =
                        " ".repeat(3 + Math.max(0, column - problem.subject().length()));
                report.add("  " + problem.subject() + gap + problem.detail());
            }
            report.add(kind.wayOut());
        });
        return report.toString();
    }

    /** Collects findings, for one thread. Users' names pass through here, so this is where they are made printable. */
    public static final class Builder {
        /** Sets, since each variant of an atlas finds the same. */
        private final Set<Problem> problems = new LinkedHashSet<>();

        private final Set<String> warnings = new LinkedHashSet<>();

        public void problem(ProblemKind kind, String subject, String detail) {
            problems.add(new Problem(kind, Words.printable(subject), Words.printable(detail)));
        }

        public void warn(String warning) {
            warnings.add(Words.printable(warning));
        }

        public Builder add(Findings others) {
            problems.addAll(others.problems);
            warnings.addAll(others.warnings);
            return this;
        }

        public boolean hasProblems() {
            return !problems.isEmpty();
        }

        /** The failure for a problem after which nothing more can be checked, with those found before it. */
        public BadInputException fatal(ProblemKind kind, String subject, String detail) {
            problem(kind, subject, detail);
            return new BadInputException(build().report(), new ArrayList<>(warnings));
        }

        public void throwIfAny() throws BadInputException {
            build().throwIfAny();
        }

        public Findings build() {
            return new Findings(new ArrayList<>(problems), new ArrayList<>(warnings));
        }
    }
}
